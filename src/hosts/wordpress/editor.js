/* global wp */
// WordPress loads this as it is, as a classic script, so it keeps its names in a block.
{
  const { createElement: make, Fragment } = wp.element;
  const { InnerBlocks, InspectorControls, useBlockProps } = wp.blockEditor;
  const { PanelBody, SelectControl, TextControl, ToggleControl } = wp.components;
  const { form, playUrl } = window.gapFlightBlock;

  const control = ({ name, label, help, input, choices }, value, onChange) => {
    const shared = { key: name, label, help };
    if (input === 'checkbox') {
      const toggle = (isOn) => onChange(isOn ? 'true' : '');
      return make(ToggleControl, { ...shared, checked: value === 'true', onChange: toggle });
    }
    if (input === 'text') return make(TextControl, { ...shared, value, onChange });
    const options = choices.map((choice) => ({ label: choice, value: choice }));
    return make(SelectControl, { ...shared, options, value: value || choices[0], onChange });
  };

  const Edit = ({ attributes: { parameters }, setAttributes, isSelected }) => {
    const set = (name, value) => {
      const entries = Object.entries({ ...parameters, [name]: value });
      setAttributes({ parameters: Object.fromEntries(entries.filter(([, text]) => text)) });
    };
    const controls = form.map((input) =>
      control(input, parameters[input.name] ?? '', (value) => set(input.name, value)),
    );
    // A frame keeps the editor's keys and the game's apart, in any version of the editor.
    const preview = make('iframe', {
      title: 'Gap Flight preview',
      src: `${playUrl}?${new URLSearchParams(parameters)}`,
      sandbox: 'allow-scripts',
      // Until the block is selected, a click must select it.
      style: { width: '100%', height: 680, border: 0, pointerEvents: isSelected ? 'auto' : 'none' },
    });
    const template = [['core/paragraph', { placeholder: 'Reading copy, shown beside the game' }]];
    return make(
      Fragment,
      null,
      make(InspectorControls, null, make(PanelBody, { title: 'Settings' }, controls)),
      make('div', useBlockProps(), preview, make(InnerBlocks, { template })),
    );
  };

  wp.blocks.registerBlockType('gap-flight/game', {
    edit: Edit,
    save: () => make(InnerBlocks.Content),
  });
}
