import { lerp, pickWeighted } from 'cacao2d';
import { championOf, KINDS } from './bestiary.js';
import type { Kind } from './enemy.js';
import type { Field } from './field.js';

/** Seconds. */
const TICK = 0.1;
const SWARM = { every: 60, lasts: 15 };
const CHAMPION_EVERY = 45;
const FIRST_CROWD = 20;
/** Between swarms the crowd is this share of a swarm's. */
const LULL = 0.55;
/** Seconds in which a crowd that has been wiped out is made up again. */
const REFILL = 9;
/** While the Queen fights, the crowd is this share of the stage's largest. */
const ESCORT = 0.15;

function pickKind({ game, stage, progress }: Field): Kind {
  const [species] = pickWeighted(
    game.director,
    stage.species,
    ([, from, weight]) => (progress >= from ? weight : 0),
  );
  return KINDS[species];
}

/** A swarm fills the last seconds of each minute. */
const isSwarming = ({ seconds, progress }: Field): boolean =>
  progress < 1 && seconds % SWARM.every >= SWARM.every - SWARM.lasts;

function wantedCrowd(field: Field): number {
  const { stage, seconds } = field;
  if (field.progress === 1) return ESCORT * stage.crowd;
  const share = Math.min(1, seconds / (stage.length - SWARM.lasts));
  const swarm = lerp(FIRST_CROWD / LULL, stage.crowd, share * share);
  return isSwarming(field) ? swarm : LULL * swarm;
}

/** Keeps the field filled with enemies. Returns the function that stops. */
export function sendWaves(field: Field, onSwarm: () => void): () => void {
  const { horde } = field;
  let [owed, wasSwarming] = [FIRST_CROWD / 2, false];
  const stopCrowd = field.every(TICK, () => {
    const [wanted, swarming] = [wantedCrowd(field), isSwarming(field)];
    if (swarming && !wasSwarming) onSwarm();
    wasSwarming = swarming;
    owed = Math.min(
      owed + (wanted * TICK * (swarming ? 2 : 1)) / REFILL,
      Math.max(0, wanted - horde.count),
    );
    for (; owed >= 1; owed--)
      horde.spawn(pickKind(field), field.placeOffScreen());
  });
  const stopChampions = field.every(CHAMPION_EVERY, () => {
    if (field.progress < 1)
      horde.spawn(championOf(pickKind(field)), field.placeOffScreen());
  });
  return () => {
    stopCrowd();
    stopChampions();
  };
}
