import type { FlightRun } from '../../core/flight-run.js';
import type { Language } from '../../ui/words/language.js';
import type { FigurePlugin } from '../shell/figure-plugin.js';
import type { Panel } from '../shell/settings.js';
import type { Playback } from '../shell/time/playback.js';
import type { Scoreboard } from './scores/scoreboard.js';
import type { FlightValues } from './settings.js';

/** What a flight's controls and text are made from. */
export interface FlightState {
  readonly run: FlightRun;
  readonly playback: Playback;
  readonly awaitsFlap: boolean;
  readonly flapStarts: boolean;
  readonly scoreboard: Scoreboard;
  readonly panel: Panel;
  readonly plugin: FigurePlugin | undefined;
  readonly values: FlightValues;
  readonly language: Language;
}
