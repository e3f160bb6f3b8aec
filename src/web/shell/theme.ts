import { preference } from "../storage/preferences.js";

export const theme = preference("theme", ["system", "light", "dark"]);

export function followTheme(): void {
  theme.subscribe((chosen) => {
    document.documentElement.dataset.theme = chosen;
  });
}
