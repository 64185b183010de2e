// Makes what a teacher gives to a class. The build uses it too, so it has no DOM.
import { zipOf } from './zip.js';

/** The parts of a handout. */
export interface HandoutKit {
  /** The tutorial, with a `<script src>` for each of its scripts. */
  readonly tutorial: string;
  /** Each script by that name, as text that is safe inside a `<script>`. */
  readonly scripts: Readonly<Record<string, string>>;
}

export interface HandoutChoices {
  readonly answers?: string;
  /** The language that each pupil begins in. */
  readonly lang?: string;
}

const NO_PLATFORM = `<p id="no-platform" role="alert" hidden><strong>This page could not reach your school’s platform.</strong>
Your work will be saved only in this browser, and no mark will be sent. Open it again from your course.</p>`;

const MANIFEST = `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="gap-flight" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>Write Flappy Bird in JavaScript</title>
      <item identifier="tutorial" identifierref="page">
        <title>Write Flappy Bird in JavaScript</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
`;

/** The tutorial as one file. A script that nothing waits for goes last, so that the text still comes first. */
export function oneFile(
  { tutorial, scripts }: HandoutKit,
  { answers, lang }: HandoutChoices = {},
): string {
  const SCRIPT = /<script src="([^"]+)"( async)?><\/script>/g;
  const inline = (name = ''): string => `<script>${scripts[name]}</script>`;
  const late = [
    // One file can fetch nothing, so it holds every language.
    ...Object.keys(scripts).filter((name) => name.startsWith('lang/')),
    ...[...tutorial.matchAll(SCRIPT)].flatMap(([, name, isAsync]) => (isAsync ? name : [])),
  ];
  return tutorial
    .replaceAll('<gap-flight-workshop ', (tag) => (answers ? `${tag}answers="${answers}" ` : tag))
    .replace(/<gap-flight-(workshop|contents|button-name) /g, (tag) =>
      lang ? `${tag}lang="${lang}" ` : tag,
    )
    .split('</main>')
    .map((part) => part.replace(SCRIPT, (_, name, isAsync) => (isAsync ? '' : inline(name))))
    .join(`</main>${late.map((name) => inline(name)).join('')}`);
}

export function scormPackage(
  kit: HandoutKit,
  choices?: HandoutChoices,
): Promise<Uint8Array<ArrayBuffer>> {
  const tutorial = kit.tutorial.replace(
    '<main>',
    `<main>${NO_PLATFORM}<script src="scorm.js"></script>`,
  );
  return zipOf({
    'imsmanifest.xml': MANIFEST,
    'index.html': oneFile({ ...kit, tutorial }, choices),
  });
}
