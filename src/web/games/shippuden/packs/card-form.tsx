import { type ReactNode, useState } from 'react';
import { BUILT_IN } from '../../../../games/shippuden/cards/built-in.ts';
import {
  type DraftCard,
  idByItsName,
  previewOf,
  retitled,
  takes,
  titleOf,
  withValue,
} from '../../../../games/shippuden/packs/draft.ts';
import type { Path } from '../../../../games/shippuden/packs/faults.ts';
import { CARD_TYPES } from '../../../../games/shippuden/public/constants.ts';
import { cardText } from '../../../../games/shippuden/wording/card-text.ts';
import { typeName } from '../../../../games/shippuden/wording/lexicon.ts';
import { t } from '../../../../words/messages.ts';
import { Problems } from '../../../ui/kit/field.tsx';
import { Row, Stack } from '../../../ui/kit/layout.tsx';
import { Select } from '../../../ui/kit/select.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { CardFace } from '../card/card-face.tsx';
import styles from './editor.module.css';
import { Fields, PackText, useForm } from './fields.tsx';
import { CARD_SHAPE } from './form-shape.ts';

const TITLES = [...CARD_TYPES.filter((type) => type !== 'Starter'), 'Character', 'Archenemy'];

function offers(card: DraftCard, field: string): boolean {
  if (field === 'ongoing' && card.kind === 'main') return card.type === 'Location';
  return takes(card, field) && !(field === 'endOfTurn' && card.type === 'Location');
}

interface CardFormProps {
  card: DraftCard;
  path: Path;
  packName: string;
  /** Above the fields. */
  children: ReactNode;
}

export function CardForm({ card, path, packName, children }: CardFormProps): ReactNode {
  const { change, problemsAt } = useForm();
  const replaced = BUILT_IN.find(({ id }) => id === card.id);
  // Decided once, so that a card begun from ours replaces it under any name, and "Kakashi Hatake" can be typed.
  const [idFollows, setIdFollows] = useState(!replaced && card.id === idByItsName(card));
  const changeCard = (next: DraftCard, typed?: boolean): void =>
    change(path, idFollows ? { ...next, id: idByItsName(next) } : next, typed);
  const changeId = (id: string | undefined): void => {
    setIdFollows(false);
    change([...path, 'id'], id, true);
  };
  const at = (...fields: string[]): string[] => fields.flatMap((field) => problemsAt([...path, field]));
  const isBasic = (card.kind === 'starter' || card.kind === 'stack') && at('type', 'kind').length === 0;
  const preview = previewOf(card, packName);
  const replacing =
    replaced &&
    t(
      replaced.provenance === 'stand-in'
        ? 'Takes the place of the built-in {card}, a stand-in.'
        : 'Takes the place of the built-in {card}.',
      { card: replaced.name },
    );
  return (
    <div className={styles.card}>
      <Row grow="all" className={styles.cardActions}>
        {children}
      </Row>
      <section className={styles.preview} aria-label={t('Preview')}>
        <CardFace card={preview} />
        {Object.keys(card).some((field) => !(field in preview.design)) && (
          <Hint>{t('A part with a problem is not drawn.')}</Hint>
        )}
      </section>
      <Stack as="section" className={styles.form} aria-label={t('Card')}>
        <p className={styles.reading} aria-hidden>
          {cardText(preview.design) || t('No effect.')}
        </p>
        <Problems problems={problemsAt(path)} />
        <Row align="start">
          <PackText
            label={t('Name')}
            value={card.name}
            problems={at('name')}
            onChange={(name) => changeCard(withValue(card, ['name'], name) as DraftCard, true)}
          />
          {!isBasic && (
            <Select
              label={t('Type')}
              options={TITLES.map((value) => ({ value, label: typeName(value) }))}
              value={String(titleOf(card))}
              problems={at('type', 'kind')}
              onChange={(title) => changeCard(retitled(card, title))}
            />
          )}
        </Row>
        <Fields
          shape={CARD_SHAPE}
          value={card}
          path={path}
          drawn={['id', 'name', 'kind', 'type']}
          offers={(field) => offers(card, field)}
        />
        <PackText
          label={t('Id')}
          value={card.id}
          problems={at('id')}
          hint={replacing ?? t('A card replaces one with the same id, built in or from an earlier pack.')}
          onChange={changeId}
        />
      </Stack>
    </div>
  );
}
