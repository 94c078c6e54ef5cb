import { preferredLanguage } from 'cacao2d';
import { startHeadless } from 'cacao2d/node';
import { expect, test } from 'vitest';

test.each([
  [[], 'en'],
  [['fr', 'ar-EG', 'en'], 'ar'],
  [['pt-PT', 'en'], 'pt-BR'],
  [['zh-Hant-TW'], 'zh-Hant'],
  [['zh-CN'], 'zh'],
  [['arn'], 'en'],
])('a player of %j gets %s', async (languages, expected) => {
  const director = await startHeadless({ languages });
  expect(preferredLanguage(director, ['en', 'zh-Hant', 'zh', 'ar', 'pt-BR'])).toBe(expected);
});

test('wrong lists are named', async () => {
  await expect(startHeadless({ languages: 'ru' })).rejects.toThrow('languages must be');
  const director = await startHeadless();
  expect(() => preferredLanguage(director, [])).toThrow('available');
  expect(() => preferredLanguage(director, ['en', 4])).toThrow('available[1] must be');
});
