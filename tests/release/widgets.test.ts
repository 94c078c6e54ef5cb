// Widgets that are written against 0.1.0 have the same nodes, with the same values, in every frame.
import * as cacao from 'cacao2d';
import { stateHash } from 'cacao2d/replay';
import { expect, test } from 'vitest';
import { playRandomWidgets } from '../support/random-widgets.js';

/** What 0.1.0 itself gives for seeds 1, 2, 3 and so on. They must never change, and so nor must the random program. */
const DIGESTS = [
  ['played by touch, mouse and wheel', false, [3135995363, 118028028, 1850999591, 2263943110, 3720905204, 1616039253]],
  [
    'replayed from its recordings, with keys too',
    true,
    [394153035, 2512108739, 3677647439, 89464839, 1898677423, 403729529],
  ],
];

test.each(DIGESTS)('random widgets are as in 0.1.0 when %s', (_, usesAll, digests) => {
  const digestOf = (seed) => {
    const director = new cacao.Director();
    director.$stage.replaysFirstFormat = usesAll;
    let digest = 0;
    const afterFrame = () => {
      digest = (Math.imul(digest, 31) + stateHash(director)) >>> 0;
    };
    playRandomWidgets(cacao, director, { seed, frames: 450, usesAll, afterFrame });
    return digest;
  };
  expect(digests.map((_, index) => digestOf(index + 1))).toEqual(digests);
});
