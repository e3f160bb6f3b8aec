import { FluentBundle, FluentResource } from "@fluent/bundle";
import { LANGUAGES, type LanguagePack } from "./language.js";

export type MessageArguments = Readonly<Record<string, string | number>>;

/** The messages of one language. Each file is parsed when a message is first looked for in it. */
export class Catalogue {
  readonly #bundle: FluentBundle;
  readonly #unread: Set<string>;

  constructor({ language, messages }: LanguagePack) {
    // Isolation marks would be invisible litter in terminals and posts, and none of our languages runs right to left.
    this.#bundle = new FluentBundle(LANGUAGES[language].locale, { useIsolating: false });
    this.#unread = new Set(messages);
  }

  format(id: string, args?: MessageArguments): string | undefined {
    const source = this.#bundle.hasMessage(id)
      ? undefined
      : [...this.#unread].find((text) => `\n${text}`.includes(`\n${id} =`));
    if (source !== undefined && this.#unread.delete(source)) this.#bundle.addResource(new FluentResource(source));
    const pattern = this.#bundle.getMessage(id)?.value;
    return pattern ? this.#bundle.formatPattern(pattern, args, []) : undefined;
  }
}
