import { LitElement } from 'lit';
import type { Settings } from '../settings/settings.js';
import { adaptToPage } from './guest.js';
import { SettingsController } from './settings.js';

/** The base of every element that an author writes. */
export abstract class BaseElement<Values> extends LitElement {
  protected readonly settings: SettingsController<Values>;

  constructor(settings: Settings<Values>) {
    super();
    this.settings = new SettingsController(this, settings);
    adaptToPage(this);
  }
}
