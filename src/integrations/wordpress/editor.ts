// The WordPress block, with the builder's own form.
import { linkTo } from '../../ui/settings/markup.js';
import { parametersOf, queryOf } from '../embed/embed.js';
import { hasChoice, readForm, withChoice, type Input, type Texts } from '../embed/form.js';

/** The parts of WordPress's editor that the block uses. */
declare const wp: {
  element: {
    createElement(type: unknown, properties?: object | null, ...children: unknown[]): unknown;
    Fragment: unknown;
    useEffect(effect: () => () => void, dependencies: readonly unknown[]): void;
    useState<Value>(initial: Value): [Value, (value: Value) => void];
  };
  blockEditor: {
    InnerBlocks: { Content: unknown };
    InspectorControls: unknown;
    useBlockProps(): object;
  };
  components: Record<
    'CheckboxControl' | 'PanelBody' | 'SelectControl' | 'TextControl' | 'ToggleControl',
    unknown
  >;
  blocks: { registerBlockType(name: string, block: object): void };
};
declare const gapFlightPlayUrl: string;

interface Block {
  readonly attributes: { readonly parameters: Texts };
  readonly isSelected: boolean;
  setAttributes(attributes: Block['attributes']): void;
}

interface PreviewProperties {
  readonly src: string;
  readonly caption: string | null;
  readonly width: number | null;
  readonly isSelected: boolean;
}

const { createElement: make, Fragment, useEffect, useState } = wp.element;
const { InnerBlocks, InspectorControls, useBlockProps } = wp.blockEditor;
const { CheckboxControl, PanelBody, SelectControl, TextControl, ToggleControl } = wp.components;

const ENTITIES: Texts = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

const mapValues = (texts: Texts, change: (text: string) => string): Texts =>
  Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, change(String(text))]));

/** WordPress filters an Author's values as HTML, and would delete "< 0 or y >" as a tag. */
const escaped = (texts: Texts): Texts =>
  mapValues(texts, (text) => text.replace(/[&<>]/g, (mark) => ENTITIES[mark] ?? mark));

const unescaped = (texts: Texts): Texts =>
  mapValues(texts, (text) =>
    text.replace(
      /&\w+;/g,
      (entity) => Object.keys(ENTITIES).find((mark) => ENTITIES[mark] === entity) ?? entity,
    ),
  );

function control(
  input: Input,
  value: string,
  message: string | undefined,
  onChange: (text: string) => void,
): unknown {
  const { name, label, choices, type } = input;
  const help = message ? make('strong', { style: { color: '#b32d2e' } }, message) : input.help;
  const shared = { key: name, label, help };
  if (type === 'checkbox') {
    const toggle = (isOn: boolean): void => onChange(isOn ? 'true' : '');
    return make(ToggleControl, { ...shared, checked: value === 'true', onChange: toggle });
  }
  if (type === 'checkboxes') {
    const boxes = choices.map((choice) =>
      make(CheckboxControl, {
        key: choice,
        label: choice,
        checked: hasChoice(value, choice),
        onChange: (isOn: boolean) => onChange(withChoice(input, value, choice, isOn)),
      }),
    );
    const style = { marginBottom: 16 };
    return make('fieldset', { key: name, style }, make('legend', { style }, label), boxes);
  }
  if (type === 'text') {
    return make(TextControl, { ...shared, value, onChange, 'aria-invalid': Boolean(message) });
  }
  const options = choices.map((choice) => ({ label: choice || 'default', value: choice }));
  return make(SelectControl, { ...shared, options, value: value || choices[0], onChange });
}

/** The play page fits itself to its frame, so it is first given more room than any game needs. */
const ROOMY_HEIGHT = 1200;

/** A frame keeps the editor's keys and the game's apart, in any version of the editor. */
function Preview({ src, caption, width, isSelected }: PreviewProperties): unknown {
  const [frame, setFrame] = useState<HTMLIFrameElement | null>(null);
  const [told, setTold] = useState({ src: '', height: 600 });
  useEffect(() => {
    const listening = new AbortController();
    const onMessage = ({ source, data }: MessageEvent): void => {
      const height = source === frame?.contentWindow && Number(data?.gapFlightHeight);
      if (height) setTold({ src, height });
    };
    frame?.ownerDocument.defaultView?.addEventListener('message', onMessage, {
      signal: listening.signal,
    });
    return () => listening.abort();
  }, [frame, src]);
  const style = {
    display: 'block',
    width: '100%',
    height: told.src === src ? told.height : ROOMY_HEIGHT,
    border: 0,
    // Until the block is selected, a click must select it.
    pointerEvents: isSelected ? 'auto' : 'none',
  };
  return make(
    'div',
    null,
    make(
      'div',
      { style: { height: told.height, overflow: 'hidden' } },
      make('iframe', {
        title: 'Gap Flight preview',
        src,
        sandbox: 'allow-scripts',
        ref: setFrame,
        style,
      }),
    ),
    caption &&
      make(
        'p',
        { style: { maxWidth: width ?? 520, margin: '0 auto 1em', fontSize: '0.86em' } },
        caption,
      ),
  );
}

function Edit({ attributes: { parameters }, setAttributes, isSelected }: Block): unknown {
  // What is being typed stays here. Only what applies and can be read is saved for readers.
  const [draft, setDraft] = useState({ texts: unescaped(parameters), saved: parameters });
  const texts = draft.saved === parameters ? draft.texts : unescaped(parameters);
  const { groups, embed, applying, messages } = readForm(texts);
  const set = (name: string, text: string): void => {
    const next = readForm({ ...texts, [name]: text });
    const saved = escaped(Object.fromEntries(parametersOf(next.embed)));
    setDraft({ texts: next.texts, saved });
    setAttributes({ parameters: saved });
  };
  const panels = groups.map(({ title, inputs }, index) => {
    const controls = inputs
      .filter(({ name }) => applying.includes(name))
      .map((input) =>
        control(input, texts[input.name] ?? '', messages[input.name], (text) =>
          set(input.name, text),
        ),
      );
    return (
      controls.length > 0 &&
      make(PanelBody, { key: title, title, initialOpen: index === 0 }, controls)
    );
  });
  const preview = make(Preview, {
    src: linkTo(gapFlightPlayUrl, [...queryOf(embed), ['tell-height', 'true']]),
    caption: embed.choices.caption,
    width: embed.choices.width,
    isSelected,
  });
  const template = [['core/paragraph', { placeholder: 'Reading copy, shown beside the game' }]];
  return make(
    Fragment,
    null,
    make(InspectorControls, null, panels),
    make('div', useBlockProps(), preview, make(InnerBlocks, { template })),
  );
}

wp.blocks.registerBlockType('gap-flight/game', {
  edit: Edit,
  save: () => make(InnerBlocks.Content),
});
