// Writes the platformer's files to examples/public/platformer. Run it after changing anything in scripts/platformer.
import { mkdirSync, writeFileSync } from 'node:fs';
import { backdropFiles } from './platformer/backdrop.js';
import { fontFiles } from './platformer/font.js';
import { mapFiles } from './platformer/map.js';
import { particleFiles } from './platformer/particles.js';
import { sheetFiles } from './platformer/sheet.js';
import { tilesetFiles } from './platformer/tileset.js';

const FOLDER = 'examples/public/platformer';

mkdirSync(FOLDER, { recursive: true });
for (const make of [backdropFiles, fontFiles, mapFiles, particleFiles, sheetFiles, tilesetFiles]) {
  for (const [name, content] of Object.entries(make())) writeFileSync(`${FOLDER}/${name}`, content);
}
