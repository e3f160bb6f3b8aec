/** The Windows code pages of our six languages. */
export const CODE_PAGES = ["windows-1252", "windows-1250", "windows-1251"] as const;
export type CodePage = (typeof CODE_PAGES)[number];

/** Enough words to tell a language by. */
const SAMPLE = 2_000;

/** What a word beyond ASCII looks like in the languages of each page. A Latin one has a plain letter in it too. */
const SPELLINGS: Record<CodePage, RegExp> = {
  "windows-1252": /^(?:[àéóô]|(?=.*[a-z])(?:[a-zàâçéèêëîïôùûüÿœ]+|[a-zäöåüßšž]+|[a-záàâãçéêíóôõúüñ]+))$/i,
  // Polish never has ć, ń, ś or ź before a vowel, which keeps `cœur` from being `cśur`.
  "windows-1250": /^(?=.*[a-z])(?!.*[ćńśź][aąeęioóuy])[a-ząćęłńóśźż]+$/i,
  "windows-1251": /^[а-яё]+$/i,
};

export function codePageOf(language: string | undefined): CodePage {
  return language === "pl" ? "windows-1250" : language === "ru" ? "windows-1251" : "windows-1252";
}

/** How many words are spelt as one of the page's languages would spell them. `Ma³gorzata` and `Îðê` are not. */
export function likelyWords(text: string, page: CodePage): number {
  let [seen, likely] = [0, 0];
  for (const [word] of text.matchAll(/[^\0-@[-`{-\x7f\s«»„“”‘’–—…]{1,40}/g)) {
    if (/^[a-z]+$/i.test(word)) continue;
    if (SPELLINGS[page].test(word)) likely++;
    if (++seen === SAMPLE) break;
  }
  return likely;
}
