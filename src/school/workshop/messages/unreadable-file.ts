import { plainTextOf, type Message } from './message.js';

/** Why a file cannot be used. */
export class UnreadableFile extends Error {
  override name = 'UnreadableFile';

  constructor(readonly reason: Message) {
    super(plainTextOf(reason));
  }
}
