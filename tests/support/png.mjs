import UPNG from "upng-js";

/** The same picture in 256 colours, which is about a third of the bytes. */
export function withPalette(png) {
  const image = UPNG.decode(png);
  return Buffer.from(UPNG.encode(UPNG.toRGBA8(image), image.width, image.height, 256));
}
