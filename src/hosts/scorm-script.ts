// The first script of the SCORM package. It makes the platform the workshop's host.
import type { HostHolder } from '../workshop/platform/host.js';
import { findApi } from './scorm/api.js';
import { scormHost } from './scorm/host.js';

const api = findApi(window);
const host = api && scormHost(api);
if (host) (globalThis as HostHolder).gapFlightHost = host;
// The page then says so, and the workshop saves in the browser as it does anywhere else.
else document.getElementById('no-platform')?.removeAttribute('hidden');
window.addEventListener('pagehide', () => api?.LMSFinish(''));
