export type Speech = readonly [
  speaker: 'pip' | 'owl' | 'queen',
  markup: string,
];
type Entry = readonly [name: string, about: string];

const entry = (name: string, about: string): Entry => [name, about];
const talk = (...speeches: Speech[]): readonly Speech[] => speeches;

/** Every other language has this type, so a missing text does not compile. */
export type Words = typeof en;

export const en = {
  language: 'English',
  rightToLeft: false,
  title: 'Last Lantern',
  tagline: 'Keep the flame until dawn',
  loading: {
    text: 'Lighting the lantern',
    failureText: 'The game could not be loaded',
    retryText: 'Try again',
  },
  play: 'Play',
  shop: 'Shop',
  options: 'Options',
  back: 'Back',
  choose: 'Choose a night',
  start: 'Set out',
  locked: 'Survive the night before',
  best: 'Best',
  music: 'Music',
  effects: 'Sounds',
  numbers: 'Damage numbers',
  glow: 'Glow',
  owned: 'Full',
  paused: 'Paused',
  resume: 'Go on',
  giveUp: 'Give up',
  skip: 'Skip',
  again: 'Again',
  fresh: 'New',
  level: (level: number): string => `Level ${level}`,
  levelUp: 'The flame grows',
  howToMove: 'Drag, or use the arrows or a stick',
  swarm: 'A swarm is coming!',
  revived: 'The feather burns. Get up!',
  won: 'Dawn!',
  lost: 'The flame went out',
  survived: 'Survived',
  defeated: 'Defeated',
  earned: 'Coins',
  speakers: { pip: 'Pip', owl: 'Old Oru', queen: 'The Moth Queen' },
  stages: {
    grove: entry('Cacao Grove', 'Where the lamps first went dark.'),
    marsh: entry('Whisper Marsh', 'The toadstools here spit.'),
    ridge: entry('Moonfall Ridge', 'Her home, and two thousand of her kin.'),
  },
  gear: {
    spark: entry('Spark', 'Shoots at the nearest enemies.'),
    fireflies: entry('Fireflies', 'They circle you and sting.'),
    halo: entry('Halo', 'Burns and slows all that come near.'),
    bell: entry('Bell', 'Its ring throws enemies back.'),
    storm: entry('Storm', 'Lightning strikes all round you.'),
    pod: entry('Pepper pod', 'Lands in the crowd and explodes.'),
    oil: entry('Lamp oil', 'More damage.'),
    heart: entry('Brave heart', 'More health.'),
    boots: entry('Boots', 'You walk faster.'),
    magnet: entry('Lodestone', 'Draws embers from further away.'),
    hourglass: entry('Hourglass', 'Weapons fire more often.'),
    lens: entry('Lens', 'Weapons reach further.'),
    cocoa: entry('Hot cocoa', 'Brings back health.'),
    feather: entry('Fire feather', 'A second life in each night.'),
    coin: entry('Coins', 'To spend in the shop.'),
  },
  talks: {
    grove: talk(
      [
        'owl',
        'Wake up, Pip! The [color=#e0a8ff]Moth Queen[/color] has drunk every light in the valley. Yours is the last.',
      ],
      ['pip', 'It is a very small lantern.'],
      [
        'owl',
        'It fights by itself, so just keep walking. Feed it [color=#7fd8ff]embers[/color] [icon=ember], and light any dark lamp that you pass.',
      ],
    ),
    marsh: talk(
      ['pip', 'She fled this way. Why is that toadstool looking at me?'],
      [
        'owl',
        'Step aside when it spits. And spend your [color=#ffcf5a]coins[/color] [icon=coin] at my shop. An owl must eat.',
      ],
    ),
    ridge: talk(
      [
        'owl',
        'This is her mountain. Every shadow that she has will come at once.',
      ],
      ['pip', 'Then they will all get a good look at the light.'],
    ),
    queen: talk(
      [
        'queen',
        'Such a warm little flame. [color=#ff8ab4]Give it to me.[/color]',
      ],
      ['pip', 'Come and get it!'],
    ),
    ending: talk(
      ['queen', 'I only wanted to be warm. It is so cold beside the moon.'],
      [
        'pip',
        'You could have asked. One flame can light a thousand lamps, and lose nothing.',
      ],
      [
        'owl',
        'Look, the [color=#ffcf5a]sun[/color]! Come home, both of you. The cocoa is hot.',
      ],
    ),
  },
};
