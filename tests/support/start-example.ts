import { startHeadless } from 'cacao2d/node';

export async function startExample(game, options = {}) {
  const director = await startHeadless({
    assetRoot: 'examples/public',
    designSize: { width: 960, height: 640 },
    ...options,
  });
  await game(director);
  return director;
}
