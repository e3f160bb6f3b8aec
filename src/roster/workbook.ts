import { LIMITS } from "../problem/limits.js";
import { refuse } from "../problem/problem.js";
import { GridBudget, type Row, refuseSize } from "./grid.js";
import { type NumberStyle, readWorksheet } from "./worksheet.js";
import { isSet, unescapeText, visitXml } from "./xml.js";
import { Archive, refuseWorkbook } from "./zip.js";

// General readers of xlsx give an error cell or an uncomputed formula as an empty cell, don't report merged cells, and
// unpack without a bound. A roster can afford none of that.

export interface Worksheet {
  readonly name: string;
  readonly isHidden: boolean;
  /** Unpacks and reads the sheet. */
  readonly rows: () => Row[];
}

interface Link {
  readonly id: string | undefined;
  readonly type: string;
  readonly path: string;
}

/** The parts that a part points to. */
function linksOf(archive: Archive, part: string): Link[] {
  const folder = part.slice(0, part.lastIndexOf("/") + 1);
  const links: Link[] = [];
  visitXml(archive.unpack(`${folder}_rels/${part.slice(folder.length)}.rels`), {
    open: (name, attribute) => {
      const target = name === "Relationship" ? attribute("Target") : undefined;
      if (target === undefined) return;
      const path = target.startsWith("/") ? target.slice(1) : folder + target.replace(/^\.\//, "");
      links.push({ id: attribute("Id"), type: attribute("Type")?.split("/").at(-1) ?? "", path });
    },
  });
  return links;
}

function readStrings(part: Uint8Array | undefined): string[] {
  const strings: string[] = [];
  let runs = "";
  visitXml(part, {
    close: (name, text, parent) => {
      if (name === "t" && parent !== "rPh") runs += text;
      if (name !== "si") return;
      strings.push(runs);
      runs = "";
    },
  });
  return strings;
}

/** The built-in formats of dates and times, the East Asian and Thai ones among them. 48 is scientific, and 49 is text. */
const DATE_FORMATS = [
  [14, 22],
  [27, 36],
  [45, 47],
  [50, 58],
  [71, 81],
] as const;

function builtInStyle(id: number): NumberStyle {
  if (id === 9 || id === 10) return "percent";
  return DATE_FORMATS.some(([first, last]) => id >= first && id <= last) ? "date" : "plain";
}

function styleOf(format: string): NumberStyle {
  const codes = format.slice(0, 255).replace(/"[^"]*"|[\\_*].|\[[^\]]*\]|general|standard/gi, "");
  return /[dmyhs]/i.test(codes) ? "date" : codes.includes("%") ? "percent" : "plain";
}

function readStyles(part: Uint8Array | undefined): NumberStyle[] {
  const formats = new Map<number, NumberStyle>();
  const styles: NumberStyle[] = [];
  visitXml(part, {
    open: (name, attribute, parent) => {
      const id = (): number => Number(attribute("numFmtId"));
      if (name === "numFmt" && parent === "numFmts") formats.set(id(), styleOf(attribute("formatCode") ?? ""));
      if (name === "xf" && parent === "cellXfs") styles.push(formats.get(id()) ?? builtInStyle(id()));
    },
  });
  return styles;
}

/** The sheets of an xlsx file, in the order of their tabs. */
export function openWorkbook(bytes: Uint8Array, file?: string): Worksheet[] {
  const archive = new Archive(bytes);
  const main = linksOf(archive, "").find(({ type }) => type === "officeDocument")?.path;
  if (!main?.endsWith(".xml")) return refuse("other-spreadsheet");
  const links = linksOf(archive, main);
  const partOf = (link: Link | undefined): Uint8Array | undefined => link && archive.unpack(link.path);
  const shared = {
    file,
    strings: readStrings(partOf(links.find(({ type }) => type === "sharedStrings"))),
    styles: readStyles(partOf(links.find(({ type }) => type === "styles"))),
    budget: new GridBudget(),
    countsFrom1904: false,
  };
  const sheets: Worksheet[] = [];
  visitXml(archive.unpack(main), {
    open: (name, attribute, parent) => {
      if (name === "workbookPr") shared.countsFrom1904 ||= isSet(attribute("date1904"));
      if (name !== "sheet" || parent !== "sheets") return;
      if (sheets.length === LIMITS.workbookSheets) refuseSize("sheets", LIMITS.workbookSheets);
      const id = attribute(":id");
      sheets.push({
        name: unescapeText(attribute("name") ?? ""),
        isHidden: (attribute("state") ?? "visible") !== "visible",
        rows: () => readWorksheet(partOf(links.find((link) => link.id === id)) ?? refuseWorkbook(), shared),
      });
    },
  });
  return sheets.length > 0 ? sheets : refuse("other-spreadsheet");
}
