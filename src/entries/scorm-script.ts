// The first script of the SCORM package. It makes the platform the workshop's host.
import { findApi } from '../school/scorm/api.js';
import { scormHost } from '../school/scorm/host.js';

const api = findApi(window);
const host = api && scormHost(api, window);
if (host) {
  globalThis.gapFlightHost = {
    ...host,
    load() {
      // The workshop is listening by now, so its last save comes before this.
      window.addEventListener('pagehide', host.finish);
      return host.load();
    },
  };
} else {
  // The workshop then saves in the browser, as it does anywhere else.
  document.getElementById('no-platform')?.removeAttribute('hidden');
}
