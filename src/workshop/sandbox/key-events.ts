export const SPACE = { key: ' ', code: 'Space', keyCode: 32 };

/** Gives the sandbox a keydown event, with all that a learner might read from one. */
export const KEY_EVENTS = `
$workshop.keyEvent = ({ key, code, keyCode, repeat = false }) =>
  $workshop.watched('event', {
    type: 'keydown', key, code, keyCode, which: keyCode, repeat,
    ctrlKey: false, altKey: false, metaKey: false, shiftKey: false, isComposing: false,
    cancelable: true, defaultPrevented: false, timeStamp: $workshop.now, target: { tagName: 'BODY' },
    preventDefault() { this.defaultPrevented = true; },
    stopPropagation() {},
    stopImmediatePropagation() {},
  });`;
