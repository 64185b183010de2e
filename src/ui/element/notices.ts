import { html, type TemplateResult } from 'lit';
import { noticeOf, type Problem } from '../settings/notices.js';

export const notice = (text: string): TemplateResult =>
  html`<p part="notice" lang="en" dir="ltr" .textContent=${text}></p>`;

export const notices = (problems: readonly Problem[]): TemplateResult[] =>
  problems.map(noticeOf).map(notice);
