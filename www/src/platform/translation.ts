/**
 * Chrome translates a page by putting a `<font>` in the place of each text node. lit-html changes
 * a text by setting `data` on the node in that place, so a `<font>` must then give way to the new
 * text, which Chrome translates in its turn.
 */
export function keepUpdatingTranslatedText(): void {
  Object.defineProperty(HTMLFontElement.prototype, "data", {
    set(this: Element, text: string): void {
      this.replaceWith(text);
    },
  });
}
