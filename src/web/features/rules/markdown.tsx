import type { MarkedToken, Token, Tokens } from 'marked';
import type { ReactNode } from 'react';
import type { BookId } from '../../../games/rulebooks.ts';
import { plainText } from '../../../games/rulebooks-markdown.ts';
import { Cited } from '../../play/citations/cited.tsx';
import { MarkedWords } from '../../play/glossary/marked-words.tsx';
import { PageLink } from '../../play/glossary/page-link.tsx';
import { routeOf } from './doc-links.ts';
import styles from './passage.module.css';

interface Of<Kind> {
  token: Kind;
  book: BookId;
}

function DocLink({ token: { href, tokens }, book }: Of<Tokens.Link>): ReactNode {
  const words = <MarkedWords text={plainText(tokens)} />;
  if (/^https?:/.test(href)) {
    return (
      <a href={href} target="_blank" rel="noreferrer">
        {words}
      </a>
    );
  }
  const route = routeOf(href, `/rules/${book}`);
  return route ? <PageLink to={route}>{words}</PageLink> : words;
}

function Table({ token: { header, rows }, book }: Of<Tokens.Table>): ReactNode {
  const row = (cells: Tokens.TableCell[], Cell: 'th' | 'td'): ReactNode =>
    [...cells.entries()].map(([column, { align, tokens }]) => (
      <Cell key={column} data-align={align}>
        <Markdown tokens={tokens} book={book} />
      </Cell>
    ));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls on a phone, so the keyboard must reach it
    <div className={styles.table} tabIndex={0}>
      <table>
        <thead>
          <tr>{row(header, 'th')}</tr>
        </thead>
        <tbody>
          {[...rows.entries()].map(([place, cells]) => (
            <tr key={place}>{row(cells, 'td')}</tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function List({ token: { ordered, items }, book }: Of<Tokens.List>): ReactNode {
  const Kind = ordered ? 'ol' : 'ul';
  return (
    <Kind>
      {items.map(({ raw, tokens }) => (
        <li key={raw}>
          <Markdown tokens={tokens} book={book} />
        </li>
      ))}
    </Kind>
  );
}

function Part({ token, book }: Of<MarkedToken>): ReactNode {
  const inner = 'tokens' in token && token.tokens && <Markdown tokens={token.tokens} book={book} />;
  switch (token.type) {
    case 'space':
      return null;
    case 'paragraph':
      return <p>{inner}</p>;
    case 'strong':
      return <strong>{inner}</strong>;
    case 'em':
      return <em>{inner}</em>;
    case 'codespan':
      return (
        <code>
          <MarkedWords text={token.text} />
        </code>
      );
    case 'link':
      return <DocLink token={token} book={book} />;
    case 'list':
      return <List token={token} book={book} />;
    case 'table':
      return <Table token={token} book={book} />;
    default:
      return inner || <Cited text={'text' in token ? token.text : token.raw} />;
  }
}

export function Markdown({ tokens, book }: { tokens: Token[]; book: BookId }): ReactNode {
  return [...tokens.entries()].map(([place, token]) => <Part key={place} token={token as MarkedToken} book={book} />);
}
