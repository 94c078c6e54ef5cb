// Writes Last Lantern's art and sounds to examples/public/last-lantern. Run it after changing anything in
// scripts/last-lantern. It needs Chromium, and the MP3 encoder `lame`.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { sheetFiles } from './last-lantern/sheet.js';
import { soundFiles } from './last-lantern/sounds.js';

const FOLDER = 'examples/public/last-lantern';

for (const [name, content] of Object.entries({ ...(await sheetFiles()), ...soundFiles() })) {
  mkdirSync(dirname(join(FOLDER, name)), { recursive: true });
  writeFileSync(join(FOLDER, name), content);
}
