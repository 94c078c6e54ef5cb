import { setTimeout as sleep } from 'node:timers/promises';
import {
  awaitOutside,
  Button,
  Column,
  Label,
  LoadingScene,
  loadTexture,
  Node2D,
  Scene,
  Sprite,
  transitions,
} from 'cacao2d';
import { testGame } from 'cacao2d/node';
import { record } from 'cacao2d/replay';
import { expect, test } from 'vitest';
import { replayRun } from '../../tests/support/replay.js';

const OPTIONS = { assetRoot: 'examples/public' };

async function game(director) {
  const scene = new Scene();
  const onPress = async () => {
    await awaitOutside(director, sleep(20));
    scene.addChild(new Sprite({ name: 'ball', texture: await loadTexture(director, 'ball.png') }));
  };
  scene.addChild(new Button({ text: 'Load', x: 200, y: 200, onPress }));
  scene.addChild(new Node2D({ name: 'secret', visible: false })).addChild(new Label({ text: 'Unseen' }));
  director.runScene(scene);
}

test('a load takes no game time, also while recording', async () => {
  let recorder;
  const recording = (director) => {
    recorder = record(director);
    return game(director);
  };
  for (const each of [game, recording]) {
    const play = await testGame(each, OPTIONS);
    await play.tap('Load');
    expect([play.find('ball', Sprite).width, play.director.frameCount]).toEqual([192, 2]);
  }
  expect(await replayRun(recorder.save(), game)).toMatchObject({ frames: 2, divergedAt: null });
});

test('gestures last as long as they are told to', async () => {
  const play = await testGame(game, OPTIONS);
  const log = [];
  const note = (what) => log.push(`${play.director.frameCount} ${what}`);
  const { scene } = play.director;
  scene.onTouch({ began: () => note('down'), moved: ({ x }) => note(x), ended: () => note('up') });
  for (const type of ['keyDown', 'keyUp']) scene.on(type, () => note(type));
  await play.tap({ x: 1, y: 1 }, { seconds: 0.1 });
  await play.drag({ x: 0, y: 0 }, { x: 9, y: 0 }, { seconds: 2 / 60 });
  await play.press('KeyA', { seconds: 0.5 });
  expect(log).toEqual(['1 down', '7 up', '8 down', '9 4.5', '10 9', '11 up', '12 keyDown', '42 keyUp']);
  expect(await play.until(() => play.director.frameCount === 50 && 'now')).toBe('now');
});

test('a failure says what there is', async () => {
  const play = await testGame(game, OPTIONS);
  const listing = `The scene's names are: "secret". Its texts are: "Load".`;
  expect([play.texts, play.has('Unseen'), play.findAll(Label).length]).toEqual([['Load'], false, 2]);
  expect(() => play.find('Lode')).toThrow(`There is no "Lode". ${listing}`);
  expect(() => play.find('secret', Label)).toThrow('Scene > secret is a Node2D, not a Label');
  await expect(play.tap('secret')).rejects.toThrow('is hidden');
  await expect(play.tap(new Node2D())).rejects.toThrow('is not in the running scene');
  await expect(play.until(() => play.has('ball'), { seconds: 1 })).rejects.toThrow(
    /After 1 s, .*ball.* is still false/,
  );
  expect(play.director.frameCount).toBe(60);
});

test("the game's errors reject the call that met them", async () => {
  await expect(testGame((director) => loadTexture(director, 'none.png'), OPTIONS)).rejects.toThrow('none.png');
  const play = await testGame(game, OPTIONS);
  play.director.scene.after(0.5, () => play.director.scene.addChild(null));
  await expect(play.advance(1)).rejects.toThrow('child must be a Node2D');
});

test('input waits for loading scenes, transitions and layouts, as a player does', async () => {
  const pressed = [];
  const button = (options) => new Button({ ...options, onPress: () => pressed.push(options.text ?? options.label) });
  const play = await testGame(async (director) => {
    const [loading, title, level] = [new LoadingScene(director, { ball: 'ball.png' }), new Scene(), new Scene()];
    director.runScene(loading);
    await loading.assets;
    title.addChild(button({ text: 'Start', x: 200, y: 200 })).on('press', () => {
      director.replaceScene(level, transitions.fade(1));
    });
    level.addChild(new Column({ name: 'list', x: 400, y: 300, children: [button({ label: 'Pause' })] }));
    director.replaceScene(title);
  }, OPTIONS);
  expect(play.texts).toEqual(['Start']);
  await play.tap('Start');
  expect(play.director.changingScene).toBe(true);
  await play.tap('Pause');
  for (const text of ['One', 'Two']) play.find('list').addChild(button({ text }));
  await play.tap('One');
  expect([pressed, play.director.changingScene]).toEqual([['Start', 'Pause', 'One'], false]);
});

test('what no player could do is refused', async () => {
  const play = await testGame(game, { ...OPTIONS, designSize: { width: 100, height: 100 } });
  await expect(play.tap('Load')).rejects.toThrow(/is off the 100×100 screen.*designSize/);
  for (const code of ['a', 'A', ' ', 'Left', 'space']) {
    await expect(play.press(code)).rejects.toThrow('code must be a key code, such as KeyA');
    expect(() => play.director.input.isDown(code)).toThrow('such as KeyA');
    expect(() => play.director.scene.on('keyDown', () => {}, { keys: [code] })).toThrow('such as KeyA');
  }
  expect(['F1', 'Fn', 'Undo', 'ArrowUp', ''].filter((code) => play.director.input.isDown(code))).toEqual([]);
});
