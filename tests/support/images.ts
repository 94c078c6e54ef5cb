import { deflateSync } from 'node:zlib';

const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);

export const pvr2 = (format, width, height, data) =>
  Buffer.concat([
    words(52, height, width, 0, format, data.length, 0, 0, 0, 0, 0),
    Buffer.from('PVR!'),
    words(1),
    Buffer.from(data),
  ]);

/** `format` is eight bytes as text, such as "rgba\x08\x08\x08\x08". The header is followed by four bytes of metadata. */
export const pvr3 = (format, width, height, data, flags = 0) =>
  Buffer.concat([
    Buffer.from('PVR\x03'),
    words(flags),
    Buffer.from(format.padEnd(8, '\0'), 'latin1'),
    words(0, 0, height, width, 1, 1, 1, 1, 4, 0),
    Buffer.from(data),
  ]);

export const ccz = (bytes, signature = 'CCZ!') =>
  Buffer.concat([Buffer.from(signature), Buffer.alloc(12), deflateSync(bytes)]);

export const svg = (attributes, content = '') =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${content}</svg>`;

export const dataUrl = (bytes) => `data:;base64,${Buffer.from(bytes).toString('base64')}`;

/** Saved by Pillow from a 6×4 picture. The turned ones have EXIF orientation 6, and the icon holds 4×4 and 8×8. */
export const ENCODED = {
  gif: Buffer.from('R0lGODdhBgAEAIEAAMgeHgAA/wAAAAAAACwAAAAABgAEAAAIDQABCBwIIADBgwgBBAQAOw==', 'base64'),
  bmp: Buffer.from(
    'Qk2GAAAAAAAAADYAAAAoAAAABgAAAAQAAAABABgAAAAAAFAAAADEDgAAxA4AAAAAAAAAAAAAHh7IHh7IHh7IHh7IHh7IHh7IAAAeHsgeHsgeHsgeHsgeHsgeHsgAAB4eyP8AAB4eyB4eyB4eyB4eyAAAHh7IHh7IHh7IHh7IHh7IHh7IAAA=',
    'base64',
  ),
  avif: Buffer.from(
    'AAAAIGZ0eXBhdmlmAAAAAGF2aWZtaWYxbWlhZk1BMUIAAADrbWV0YQAAAAAAAAAhaGRscgAAAAAAAAAAcGljdAAAAAAAAAAAAAAAAAAAAAAOcGl0bQAAAAAAAQAAAB5pbG9jAAAAAEQAAAEAAQAAAAEAAAETAAAANwAAAChpaW5mAAAAAAABAAAAGmluZmUCAAAAAAEAAGF2MDFDb2xvcgAAAABqaXBycAAAAEtpcGNvAAAAFGlzcGUAAAAAAAAABgAAAAQAAAAQcGl4aQAAAAADCAgIAAAADGF2MUOBAAwAAAAAE2NvbHJuY2x4AAEADQAGgAAAABdpcG1hAAAAAAAAAAEAAQQBAoMEAAAAP21kYXQSAAoIGAhu0QENBoQyKRTHh4ZlAgggnlUVAAD2b2bEADFLm//wkwMSU82v+CvuA/ovdC3+/GrA',
    'base64',
  ),
  turnedAvif: Buffer.from(
    'AAAAIGZ0eXBhdmlmAAAAAGF2aWZtaWYxbWlhZk1BMUIAAAD1bWV0YQAAAAAAAAAhaGRscgAAAAAAAAAAcGljdAAAAAAAAAAAAAAAAAAAAAAOcGl0bQAAAAAAAQAAAB5pbG9jAAAAAEQAAAEAAQAAAAEAAAEdAAAANwAAAChpaW5mAAAAAAABAAAAGmluZmUCAAAAAAEAAGF2MDFDb2xvcgAAAAB0aXBycAAAAFRpcGNvAAAAFGlzcGUAAAAAAAAABgAAAAQAAAAQcGl4aQAAAAADCAgIAAAADGF2MUOBAAwAAAAAE2NvbHJuY2x4AAEADQAGgAAAAAlpcm90AwAAABhpcG1hAAAAAAAAAAEAAQUBAoMEhQAAAD9tZGF0EgAKCBgIbtEBDQaEMikUx4eGZQIIIJ5VFQAA9m9mxAAxS5v/8JMDElPNr/gr7gP6L3Qt/vxqwA==',
    'base64',
  ),
  turnedPng: Buffer.from(
    'iVBORw0KGgoAAAANSUhEUgAAAAYAAAAECAIAAAAiZtkUAAAAGmVYSWZNTQAqAAAACAABARIAAwAAAAEABgAAAAAAANZnS2kAAAAdSURBVHicYzwhJ8eACpgYGBgsHj1EFmLErgoNAADYtQQKqujpnwAAAABJRU5ErkJggg==',
    'base64',
  ),
  animatedPng: Buffer.from(
    'iVBORw0KGgoAAAANSUhEUgAAAAYAAAAECAIAAAAiZtkUAAAACGFjVEwAAAACAAAAAPONk3AAAAAaZmNUTAAAAAAAAAAGAAAABAAAAAAAAAAAAAAAAQAAEvPDQQAAAB1JREFUeJxjPCEnx4AKmBgYGCwePUQWYsSuCg0AANi1BAqq6OmfAAAAGmZjVEwAAAABAAAABAAAAAIAAAABAAAAAQAAAAEAALg3L+IAAAAYZmRBVAAAAAJ4nGM8ISfHAANMcJbFo4cAHKUDAz3RyhEAAAAASUVORK5CYII=',
    'base64',
  ),
  ico: Buffer.from(
    'AAABAAIABAQAAAAAIAB4AAAAJgAAAAgIAAAAACAAsAAAAJ4AAACJUE5HDQoaCgAAAA1JSERSAAAABAAAAAQIAgAAACaTCSkAAAA/SURBVHicATQAy/8BvxwoAAAACwL0/QADAsX4Q8f4QAsC8/4AAgQ6Cb4AAP/1/g0CAP4EDwLw/wAA+/8GAQD/0UoTD9nikzcAAAAASUVORK5CYIKJUE5HDQoaCgAAAA1JSERSAAAACAAAAAgIAgAAAEttKdwAAAB3SURBVHicZY0xEgFBEAB7Zte6wJUfUEKR/4gFHiUTeIpYJPAKWyUYZWdEOHTaVd1ynM17vQpUnwrBi5x4nO8rD12MLo6+hRa1Q93s67aICf4RAo3USMMOkM3H637niEUXg1Ru5GU5Idx88jUXwqIj4jcFNBJ/PAGOOCkYm1WGrwAAAABJRU5ErkJggg==',
    'base64',
  ),
};
