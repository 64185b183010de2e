import type { ReactiveElement } from 'lit';

/**
 * Calls `take` each time that the host is connected, with a signal that aborts when it is removed.
 * With `hostUpdated`, it waits until the host has rendered.
 */
export function whileConnected(
  host: ReactiveElement,
  take: (signal: AbortSignal) => void,
  when: 'hostConnected' | 'hostUpdated' = 'hostConnected',
): void {
  let connection: AbortController | null = null;
  host.addController({
    [when]() {
      if (!connection && host.isConnected) take((connection = new AbortController()).signal);
    },
    hostDisconnected() {
      connection?.abort();
      connection = null;
    },
  });
}
