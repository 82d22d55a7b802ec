import { type ReactNode, useState } from 'react';
import { secretSeed } from '../../../../core/random.ts';
import { cardOf } from '../../../../games/shippuden/cards/box.ts';
import { NEWEST_REVISION } from '../../../../games/shippuden/cards/built-in.ts';
import { type CardId, PUNCH, STACK_CARDS, VULNERABILITY } from '../../../../games/shippuden/cards/card.ts';
import { boxObstacles } from '../../../../games/shippuden/obstacles.ts';
import { LINE_UP_SIZE, levelsFor } from '../../../../games/shippuden/public/constants.ts';
import { HAND_SIZE, STARTING_DECK } from '../../../../games/shippuden/public/queries.ts';
import type { Options, State } from '../../../../games/shippuden/public/types.ts';
import { t } from '../../../../words/messages.ts';
import { richText } from '../../../platform/language/rich-text.tsx';
import { Button } from '../../../ui/kit/button.tsx';
import { ActionBar, Row } from '../../../ui/kit/layout.tsx';
import { ItemText, List } from '../../../ui/kit/list.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import { Switch } from '../../../ui/kit/switch.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { DealFields } from '../setup/rules-panel.tsx';
import styles from './companion.module.css';
import { type Companion, changeCompanion, nameAt } from './companion-state.ts';
import { archenemyName, dealingPack } from './paper-box.ts';
import { dealt, type PaperDeal, stackOf } from './paper-game.ts';
import { NewGameButton, PackChoice, Players, useOwnersPack } from './parts.tsx';

function Choices({ form }: { form: Companion }): ReactNode {
  const { players, options } = form;
  const setup = { revision: NEWEST_REVISION, players, options, packs: [dealingPack(useOwnersPack(form))] };
  const obstacles = boxObstacles(setup, false);
  const change = (part: Partial<Options>): void => changeCompanion({ options: { ...options, ...part } });
  const deal = (): void => {
    changeCompanion({ deal: { setup, seed: secretSeed(), picks: [], turnedUp: 1 } });
    scrollTo(0, 0);
  };
  return (
    <>
      <Panel title={t('The game')}>
        <Players form={form} />
        <DealFields options={options} onChange={change} />
        <Switch label={t('Promo Characters')} checked={options.promos} onChange={(promos) => change({ promos })} />
        <PackChoice form={form} />
      </Panel>
      <ActionBar>
        {obstacles.length > 0 ? (
          <Note tone="bad">{obstacles.join(' ')}</Note>
        ) : (
          <Hint>{t('Players sit clockwise, in the order of their names here.')}</Hint>
        )}
        <Button variant="primary" large disabled={obstacles.length > 0} onClick={deal}>
          {t('Deal // a verb')}
        </Button>
      </ActionBar>
    </>
  );
}

interface DealProps {
  form: Companion;
  deal: PaperDeal;
  state: State;
}

function Characters({ form, deal, state }: DealProps): ReactNode {
  const nameOf = (id: CardId): string => cardOf(state, id).design.name;
  const pick = (picks: CardId[]): void => changeCompanion({ deal: { ...deal, picks } });
  const choosing = state.offered.length > 0;
  const needsPoints = state.players[state.turn.seat]?.character;
  return (
    <>
      <List aria-label={t('Characters')}>
        {[...state.players.entries()].map(([seat, { character, partner }]) => (
          <li key={seat}>
            <ItemText>{nameAt(form, seat)}</ItemText>
            <b>
              {character &&
                (partner
                  ? t('{character}, with the Chakra Points of {partner}', {
                      character: nameOf(character),
                      partner: nameOf(partner),
                    })
                  : nameOf(character))}
            </b>
          </li>
        ))}
      </List>
      {choosing && (
        <Row as="fieldset" grow="all">
          <legend>
            <b>
              {t(needsPoints ? '{player} chooses whose Chakra Points to use:' : '{player} chooses:', {
                player: nameAt(form, state.turn.seat),
              })}
            </b>
          </legend>
          {state.offered.map((id) => (
            <Button key={id} onClick={() => pick([...deal.picks, id])}>
              {nameOf(id)}
            </Button>
          ))}
        </Row>
      )}
      {deal.picks.length > 0 && (
        <Button variant="quiet" onClick={() => pick(deal.picks.slice(0, -1))}>
          {t('Undo the last choice')}
        </Button>
      )}
    </>
  );
}

function ArchenemyStack({ deal, state }: DealProps): ReactNode {
  const [peeking, setPeeking] = useState(false);
  const { turnedUp } = deal;
  const stack = stackOf(state).map((design) => ({ ...design, name: archenemyName(design) }));
  const turnUp = (turnedUp: number): void => changeCompanion({ deal: { ...deal, turnedUp } });
  const size = state.options.archenemies;
  const at = (level: number): number => levelsFor(size).filter((each) => each === level).length;
  return (
    <>
      <p>
        {t(
          'Sort them by Level, and each Level by name. Put {card} out face up. Keep the rest aside: when one is defeated, turn up the next here at the end of that turn, and resolve its Group Attack.',
          { card: stack[0]?.name ?? '' },
        )}
      </p>
      <ol className={styles.stack} aria-label={t('Archenemy stack')}>
        {stack.map(({ id, name, level = 1 }, place) => (
          <li
            key={id}
            aria-current={place === turnedUp - 1}
            data-state={place < turnedUp - 1 ? 'defeated' : place >= turnedUp && !peeking ? 'hidden' : 'seen'}
          >
            <span>{t('Level {level}', { level })}</span>
            <b>{place < turnedUp || peeking ? name : t('Face down')}</b>
          </li>
        ))}
      </ol>
      <Row grow="all">
        {turnedUp < stack.length ? (
          <Button variant="primary" onClick={() => turnUp(turnedUp + 1)}>
            {t('Turn up the next')}
          </Button>
        ) : (
          <Button variant="primary" onClick={() => changeCompanion({ tab: 'score' })}>
            {t('Defeated: count the score')}
          </Button>
        )}
        <Button disabled={turnedUp === 1} onClick={() => turnUp(turnedUp - 1)}>
          {t('Back // one step')}
        </Button>
        <Button onClick={() => setPeeking(!peeking)}>{peeking ? t('Hide // stop showing') : t('Show all')}</Button>
      </Row>
      <Hint>
        {t(
          'To stack the cards instead: Level 4 at the bottom, then {threes} random Level 3s, then {twos} random Level 2s, all face down, and Level 1 face up.',
          { threes: at(3), twos: at(2) },
        )}{' '}
        {size > 8 && t('The mix of Levels in a stack above 8 is our ruling.')}
      </Hint>
    </>
  );
}

function Steps({ form, deal }: Omit<DealProps, 'state'>): ReactNode {
  const state = dealt(deal);
  const props = { form, deal, state };
  const players = state.players.length;
  const [punches = 0, vulnerabilities = 0] = [PUNCH, VULNERABILITY].map(
    (id) => STARTING_DECK.filter((each) => each === id).length,
  );
  const copies = (id: CardId): number => cardOf(state, id).copies;
  return (
    <>
      <Panel title={t('1. Characters')}>
        <Characters {...props} />
      </Panel>
      <Panel title={t('2. Starting decks')}>
        <p>
          {richText(
            'Each player takes <b>{punches} Punches</b> and <b>{vulnerabilities} Vulnerabilities</b>: {allPunches} and {allVulnerabilities} in all.',
            { punches, vulnerabilities, allPunches: punches * players, allVulnerabilities: vulnerabilities * players },
          )}
        </p>
      </Panel>
      <Panel title={t('3. The Line-Up')}>
        <p>
          {richText(
            'Shuffle the main deck, which is every small card but those of steps 2, 4 and 5. Deal <b>{count} face up</b> in a row.',
            { count: LINE_UP_SIZE },
          )}
        </p>
      </Panel>
      <Panel title={t('4. The stacks')}>
        <p>
          {richText('Set out <b>{kicks} Kicks</b>, <b>{handSigns} Hand Signs</b> and <b>{weaknesses} Weaknesses</b>.', {
            kicks: copies(STACK_CARDS.kick),
            handSigns: copies(STACK_CARDS.handSign),
            weaknesses: copies(STACK_CARDS.weakness),
          })}
        </p>
      </Panel>
      <Panel title={t('5. The Archenemies')}>
        {state.offered.length > 0 ? (
          <p>{t('They are dealt once everyone has a Character.')}</p>
        ) : (
          <ArchenemyStack {...props} />
        )}
      </Panel>
      <Panel title={t('6. Begin')}>
        <p>
          {t('Everyone shuffles and draws {count}.', { count: HAND_SIZE })}{' '}
          {state.offered.length === 0 && <b>{t('{player} goes first.', { player: nameAt(form, state.first) })} </b>}
          {t('Play goes clockwise, until the Line-Up cannot be refilled or no Archenemy is left to turn up.')}
        </p>
      </Panel>
      <NewGameButton />
    </>
  );
}

export function SetupTab({ form }: { form: Companion }): ReactNode {
  return form.deal ? <Steps form={form} deal={form.deal} /> : <Choices form={form} />;
}
