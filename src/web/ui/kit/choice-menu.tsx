import { DropdownMenu } from 'radix-ui';
import type { ReactNode } from 'react';
import { Button } from './button.tsx';
import styles from './choice-menu.module.css';
import { Glyph } from './glyph.tsx';

interface ChoiceMenuProps {
  /** What the button says. */
  caption: string;
  options: { value: string; label: string }[];
  chosen: string[];
  onChange(chosen: string[]): void;
  /** One choice, which closes the menu. Otherwise any number. */
  single?: boolean;
}

export function ChoiceMenu({ caption, options, chosen, onChange, single }: ChoiceMenuProps): ReactNode {
  const items = options.map(({ value, label }) => {
    const content = (
      <>
        <span className={styles.box}>
          <DropdownMenu.ItemIndicator>
            <Glyph name="tick" />
          </DropdownMenu.ItemIndicator>
        </span>
        {label}
      </>
    );
    return single ? (
      <DropdownMenu.RadioItem key={value} className={styles.item} value={value} onSelect={() => onChange([value])}>
        {content}
      </DropdownMenu.RadioItem>
    ) : (
      <DropdownMenu.CheckboxItem
        key={value}
        className={styles.item}
        checked={chosen.includes(value)}
        onCheckedChange={(on) => onChange(on ? [...chosen, value] : chosen.filter((each) => each !== value))}
        onSelect={(event) => event.preventDefault()}
      >
        {content}
      </DropdownMenu.CheckboxItem>
    );
  });
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>
        <Button className={styles.trigger} data-on={!single && chosen.length > 0}>
          <span>{caption}</span>
          <Glyph name="down" />
        </Button>
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content className={styles.menu} align="start" sideOffset={4} collisionPadding={8}>
          {single ? <DropdownMenu.RadioGroup value={chosen[0]}>{items}</DropdownMenu.RadioGroup> : items}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
