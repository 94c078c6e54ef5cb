// Folders of other people's files, each with an expected.json. Tests that read them are skipped where they are absent.
export const REAL_ASSETS = process.env.CACAO2D_ASSETS ?? '../shared/data/assets';
export const REAL_CHARTS = process.env.CACAO2D_CHARTS ?? '../shared/data/charts';
/** Spine's own example rigs, as its editor 4.2 exported them. */
export const REAL_RIGS = process.env.CACAO2D_RIGS ?? '../shared/data/spine';
