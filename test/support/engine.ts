const isWebKit = !/Chrome|Firefox/.test(navigator.userAgent);

/** What this engine's driver cannot send. Nothing else is ever skipped. */
export const lacks = {
  touch: isWebKit,
  // It drops a second key down.
  keyRepeat: isWebKit,
  // It can press them, but releases the main button instead.
  otherMouseButtons: isWebKit,
};
