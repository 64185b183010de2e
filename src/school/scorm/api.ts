/** What a platform gives to SCORM 1.2 content. Forma returns String objects, so no result is compared as it comes. */
export interface ScormApi {
  LMSInitialize(empty: ''): unknown;
  LMSGetValue(name: string): unknown;
  LMSSetValue(name: string, value: string): unknown;
  LMSCommit(empty: ''): unknown;
  LMSFinish(empty: ''): unknown;
  LMSGetLastError(): unknown;
}

export const isTrue = (result: unknown): boolean => String(result) === 'true';

function apiAbove(view: Window | null): ScormApi | null {
  try {
    const api = view && (Reflect.get(view, 'API') as ScormApi | undefined);
    if (api) return api;
  } catch {
    // A frame from another site cannot be read, but one above it may be.
  }
  return view && view.parent !== view ? apiAbove(view.parent) : null;
}

/** The platform's object is in a frame around the content, or around the window that opened it. */
export const findApi = (view: Window): ScormApi | null =>
  apiAbove(view) ?? apiAbove(view.top?.opener ?? null);
