import { languageOf } from "../rulebook/phrases.js";

/** The languages that tohit speaks, each with the locale of its numbers and plurals, and its own name. */
export const LANGUAGES = {
  en: { locale: "en", name: "English" },
  pl: { locale: "pl", name: "Polski" },
  fr: { locale: "fr", name: "Français" },
  fi: { locale: "fi", name: "Suomi" },
  ru: { locale: "ru", name: "Русский" },
  pt: { locale: "pt-BR", name: "Português" },
} as const;

export type Language = keyof typeof LANGUAGES;

export function isLanguage(code: string): code is Language {
  return Object.hasOwn(LANGUAGES, code);
}

/** The first of some locales, such as `pt-BR` or `fi_FI.UTF-8`, that tohit speaks. English if none. */
export function chooseLanguage(locales: readonly string[]): Language {
  return locales.map(languageOf).find(isLanguage) ?? "en";
}

/** The files of one language, as text. */
export interface LanguagePack {
  readonly language: Language;
  /** Fluent sources. */
  readonly messages: readonly string[];
  /** The translation of each built-in rulebook, by the rulebook's id. */
  readonly rulebooks: ReadonlyMap<string, string>;
}

/** Picks a language's files out of embedded ones: `locales/fi/….ftl` and `rulebooks/translations/thac0.fi.yaml`. */
export function packFrom(language: Language, files: Readonly<Record<string, string>>): LanguagePack {
  const entries = Object.entries(files);
  const ending = `.${language}.yaml`;
  return {
    language,
    messages: entries.filter(([path]) => path.includes(`/${language}/`)).map(([, text]) => text),
    rulebooks: new Map(
      entries
        .filter(([path]) => path.endsWith(ending))
        .map(([path, text]) => [path.slice(path.lastIndexOf("/") + 1, -ending.length), text]),
    ),
  };
}
