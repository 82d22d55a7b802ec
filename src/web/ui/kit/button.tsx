import { Slot } from 'radix-ui';
import type { ComponentProps, ReactNode } from 'react';
import { Link, type LinkProps } from 'react-router';
import styles from './button.module.css';

interface ButtonProps extends ComponentProps<'button'> {
  variant?: 'primary' | 'plain' | 'quiet' | 'danger';
  large?: boolean;
  /** Lends the look to the one child, such as a link. */
  asChild?: boolean;
}

export function Button({ variant = 'plain', large, asChild, className = '', ...rest }: ButtonProps): ReactNode {
  const look = { className: `${styles.button} ${className}`, 'data-variant': variant, 'data-large': large };
  return asChild ? <Slot.Root {...look} {...rest} /> : <button type="button" {...look} {...rest} />;
}

/** A link that looks like a button. */
export function LinkButton({ variant, large, ...link }: Pick<ButtonProps, 'variant' | 'large'> & LinkProps): ReactNode {
  return (
    <Button variant={variant} large={large} asChild>
      <Link {...link} />
    </Button>
  );
}

/** A square button whose child is an icon. */
export function IconButton({ label, className = '', ...rest }: ButtonProps & { label: string }): ReactNode {
  return (
    <Button variant="quiet" aria-label={label} title={label} className={`${styles.icon} ${className}`} {...rest} />
  );
}
