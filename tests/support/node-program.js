import { loadJson, loadText } from 'cacao2d';
import { startHeadless } from 'cacao2d/node';

const director = await startHeadless();
console.log(await loadText(director, 'old.txt'), await loadJson(director, 'bad.json').catch(({ line }) => line));
