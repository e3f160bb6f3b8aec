import type { VNode } from "preact";
import { useId, useRef } from "preact/hooks";
import { Button, IconButton } from "./button.js";
import type { IconName } from "./icon.js";

export interface MenuItem {
  readonly icon: IconName;
  readonly label: string;
  readonly run: () => void;
}

/** A button that opens a list of commands, in groups. */
export function Menu({ label, groups }: { label: string; groups: readonly (readonly MenuItem[])[] }): VNode {
  const id = useId();
  const list = useRef<HTMLDivElement>(null);
  const placeUnder = (button: HTMLElement): void => {
    const { bottom, right } = button.getBoundingClientRect();
    list.current?.style.setProperty("--top", `${bottom}px`);
    list.current?.style.setProperty("--right", `${document.documentElement.clientWidth - right}px`);
  };
  const choose = ({ run }: MenuItem): void => {
    list.current?.hidePopover();
    run();
  };
  return (
    <>
      <IconButton icon="more" label={label} popovertarget={id} onClick={(event) => placeUnder(event.currentTarget)} />
      <div id={id} ref={list} class="menu" popover="auto">
        {groups.map((items) => (
          <div key={items[0]?.label}>
            {items.map((item) => (
              <Button key={item.label} look="quiet" icon={item.icon} onClick={() => choose(item)}>
                {item.label}
              </Button>
            ))}
          </div>
        ))}
      </div>
    </>
  );
}
