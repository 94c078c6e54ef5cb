import { checkFileSize, type DecodedImage } from '../../core/director/host.js';
import { FormatError } from '../../formats/format-error.js';
import { IMAGE_TYPE_NAMES } from '../../formats/image/image-type.js';
import { badSvg, isSvg, SVG_NAMESPACE, svgEncoding, svgSize } from '../../formats/image/svg-size.js';
import { packedImageOf, unpackingFailed } from '../../formats/pvr/packed-image.js';
import { isPvr, readPvr } from '../../formats/pvr/read-pvr.js';
import type { Size } from '../../math/geometry.js';
import { readStream } from './fetch-bytes.js';

const blobOf = (bytes: Uint8Array): Blob => new Blob([bytes as Uint8Array<ArrayBuffer>]);

async function unpack(bytes: Uint8Array, file: string): Promise<Uint8Array> {
  const packed = packedImageOf(bytes, file);
  if (packed === null) return bytes;
  const stream = blobOf(packed.data).stream().pipeThrough(new DecompressionStream(packed.format));
  return readStream(stream, checkFileSize).catch((cause: unknown) => {
    throw unpackingFailed(file, cause);
  });
}

function svgRootOf(bytes: Uint8Array, file: string): Element {
  try {
    const parsed = new DOMParser().parseFromString(new TextDecoder(svgEncoding(bytes)).decode(bytes), 'image/svg+xml');
    const root = parsed.documentElement;
    const problem = parsed.querySelector('parsererror')?.textContent;
    if (problem || root.localName !== 'svg' || root.namespaceURI !== SVG_NAMESPACE) throw new Error(problem);
    return root;
  } catch (cause) {
    throw badSvg(file, cause);
  }
}

/** Neither a parsed document nor an `<img>` runs the SVG's scripts, or fetches what it links to. */
async function paintSvg(bytes: Uint8Array, file: string, checkSize: (size: Size) => Size): Promise<ImageData> {
  const root = svgRootOf(bytes, file);
  const { width, height } = checkSize(svgSize((name) => root.getAttribute(name)));
  root.setAttribute('width', `${width}`);
  root.setAttribute('height', `${height}`);
  const image = new Image();
  // A blob URL would taint the canvas if the SVG has a <foreignObject>.
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(root))}`;
  await image.decode().catch((cause: unknown) => {
    throw badSvg(file, cause);
  });
  const painter = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  painter?.drawImage(image, 0, 0, width, height);
  return painter?.getImageData(0, 0, width, height) as ImageData;
}

export async function decodeImage(
  packed: Uint8Array,
  file: string,
  maxSize: number,
  isPremultiplied = false,
): Promise<DecodedImage> {
  const checkSize = ({ width, height }: Size): Size => {
    if (width <= maxSize && height <= maxSize) return { width, height };
    const reason = `the image is ${width}×${height} pixels, over this device's limit of ${maxSize} a side`;
    throw new FormatError(reason, { file });
  };
  const bytes = await unpack(packed, file);
  let source: Blob | ImageData = blobOf(bytes);
  if (isSvg(bytes)) source = await paintSvg(bytes, file, checkSize);
  if (isPvr(bytes)) {
    const pvr = readPvr(bytes, file);
    const { width } = checkSize(pvr);
    source = new ImageData(pvr.pixels(), width);
  }
  // Premultiplying before any filtering is what keeps edges free of dark fringes.
  const options: ImageBitmapOptions = {
    premultiplyAlpha: isPremultiplied ? 'none' : 'premultiply',
    colorSpaceConversion: 'none',
  };
  const image = await createImageBitmap(source, options).catch((cause: unknown) => {
    throw new FormatError(`the image is damaged, cut short, or not a ${IMAGE_TYPE_NAMES}`, { file }, { cause });
  });
  return { ...checkSize(image), image };
}
