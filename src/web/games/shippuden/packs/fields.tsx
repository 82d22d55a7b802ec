import { createContext, type ReactNode, use } from 'react';
import TrashCan from '~icons/game-icons/trash-can';
import { isMapping, type Path } from '../../../../games/shippuden/packs/faults.ts';
import { t } from '../../../../words/messages.ts';
import { Button, IconButton } from '../../../ui/kit/button.tsx';
import { Checkbox } from '../../../ui/kit/checkbox.tsx';
import { Problems } from '../../../ui/kit/field.tsx';
import { Grid, Row, Stack } from '../../../ui/kit/layout.tsx';
import { NumberField } from '../../../ui/kit/number-field.tsx';
import { Select } from '../../../ui/kit/select.tsx';
import { REPEATABLE } from '../../../ui/kit/stray-presses.ts';
import { TextField } from '../../../ui/kit/text-field.tsx';
import styles from './editor.module.css';
import { asStep, blank, resolved, type Shape, stepName } from './form-shape.ts';
import { fieldLabel, itemWords, STEP_LABELS, WHEN_EMPTY, wordLabel } from './labels.ts';

export interface Form {
  problemsAt(path: Path): string[];
  /** Undefined removes the value. `typed` joins the change to the one before it, for Undo. */
  change(path: Path, value: unknown, typed?: boolean): void;
}

export const FormContext = createContext<Form | undefined>(undefined);

export function useForm(): Form {
  const form = use(FormContext);
  if (!form) throw new Error('A field must stand inside a FormContext');
  return form;
}

interface FieldProps {
  shape: Shape;
  value: unknown;
  path: Path;
  label: string;
  required: boolean;
}

const listIn = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const optionsOf = (words: string[] = []): { value: string; label: string }[] =>
  words.map((value) => ({ value, label: wordLabel(value) }));

/** A text that the pack leaves out while it is empty. */
export function PackText({
  value,
  onChange,
  ...field
}: Pick<FieldProps, 'label' | 'value'> & {
  hint?: string;
  problems: string[];
  onChange(text: string | undefined): void;
}): ReactNode {
  return (
    <TextField
      {...field}
      className={styles.text}
      value={String(value ?? '')}
      onText={(text) => onChange(text.trimStart() || undefined)}
    />
  );
}

function Remove({ path, label }: { path: Path; label: string }): ReactNode {
  const { change } = useForm();
  return (
    <IconButton label={t('Remove {name}', { name: label })} onClick={() => change(path, undefined)}>
      <TrashCan aria-hidden />
    </IconButton>
  );
}

function Group(props: Pick<FieldProps, 'path' | 'label' | 'required'> & { children?: ReactNode }): ReactNode {
  const { path, label, required, children } = props;
  return (
    <Stack as="fieldset" gap={2} className={styles.group} aria-label={label}>
      <Row grow="first">
        <b>{label}</b>
        {!required && <Remove path={path} label={label} />}
      </Row>
      <Problems problems={useForm().problemsAt(path)} />
      {children}
    </Stack>
  );
}

function Figure({ shape, value, path, label, required }: FieldProps): ReactNode {
  const { change, problemsAt } = useForm();
  return (
    <NumberField
      value={typeof value === 'number' ? value : undefined}
      {...{ label, min: shape.minimum, max: shape.maximum, problems: problemsAt(path) }}
      placeholder={required ? undefined : WHEN_EMPTY[String(path.at(-1))]}
      onChange={(next) => change(path, next, true)}
    />
  );
}

function Amount({ shapes: [figure, count], ...field }: FieldProps & { shapes: [Shape, Shape] }): ReactNode {
  const { change } = useForm();
  const { value, path, label } = field;
  const varies = (
    <Checkbox checked={isMapping(value)} onChange={(on) => change(path, blank(on ? count : figure, path))}>
      {t('{field} varies', { field: label })}
    </Checkbox>
  );
  // The tick keeps its place in the tree, and so the focus.
  return (
    <>
      {!isMapping(value) && <Figure {...field} shape={figure} />}
      <div className={styles.flag}>{varies}</div>
      {isMapping(value) && (
        <Group path={path} label={label} required>
          <Fields shape={count} value={value} path={path} />
        </Group>
      )}
    </>
  );
}

function Words({ shape, value, path, label, required }: FieldProps): ReactNode {
  const { change, problemsAt } = useForm();
  const [words = [], chosen] = [shape.items?.enum, listIn(value)];
  const tick = (word: string, on: boolean): void => {
    const next = words.filter((each) => (each === word ? on : chosen.includes(each)));
    change(path, next.length > 0 || required ? next : undefined);
  };
  return (
    <Group path={path} label={label} required>
      <Grid tiles min={120} gap={1}>
        {words.map((word) => (
          <Checkbox key={word} checked={chosen.includes(word)} onChange={(on) => tick(word, on)}>
            {wordLabel(word)}
          </Checkbox>
        ))}
      </Grid>
      <Problems problems={chosen.flatMap((_, at) => problemsAt([...path, at]))} />
    </Group>
  );
}

/** S8.1: one for each edge, in the order in which the card draws them. */
function Points({ shape, value, path, ...field }: FieldProps): ReactNode {
  const { change, problemsAt } = useForm();
  return (
    <Group path={path} {...field}>
      <Row align="start">
        {[
          t('Top // an edge of a card'),
          t('Right // an edge of a card'),
          t('Bottom // an edge of a card'),
          t('Left // an edge of a card'),
        ].map((edge, at) => (
          <Select
            key={at}
            label={edge}
            options={optionsOf(shape.items?.enum)}
            value={listIn(value)[at]}
            problems={problemsAt([...path, at])}
            onChange={(type) => change([...path, at], type)}
          />
        ))}
      </Row>
    </Group>
  );
}

function StepForm({ shape, value, path, label, children }: FieldProps & { children: ReactNode }): ReactNode {
  const { change, problemsAt } = useForm();
  const variant = (name: unknown): Shape | undefined => shape.oneOf?.find((each) => stepName(each) === name);
  const name = isMapping(value) ? value.do : undefined;
  const current = variant(name);
  return (
    <Stack as="fieldset" gap={2} className={styles.step} aria-label={label}>
      <div className={styles.stepHead}>
        <Select
          label={label}
          hideLabel
          options={Object.entries(STEP_LABELS).map(([value, label]) => ({ value, label: t(label) }))}
          value={name}
          problems={[...problemsAt(path), ...problemsAt([...path, 'do'])]}
          onChange={(next) => change(path, asStep(variant(next) ?? {}, value, path))}
        />
        {children}
      </div>
      {current && <Fields shape={current} value={value} path={path} drawn={['do']} />}
    </Stack>
  );
}

function Items({ shape, value, path, ...field }: FieldProps): ReactNode {
  const { change } = useForm();
  const [items, item] = [listIn(value), resolved(shape.items)];
  const words = itemWords(String(path.at(-1)));
  const set = (next: unknown[]): void => change(path, next.length > 0 || field.required ? next : undefined);
  // An item of an item, as an option's steps are, is required but may be removed.
  const removable = !field.required || typeof path.at(-1) === 'number';
  const rows = [...items.entries()].map(([at, each]) => {
    const label = t(words.numbered, { number: at + 1 });
    const inner = { shape: item, value: each, path: [...path, at], label };
    if (!item.oneOf) return <Field key={at} {...inner} required={item.type === 'array'} />;
    return (
      <StepForm key={at} {...inner} required>
        {at > 0 && (
          <IconButton
            label={t('Move {name} up', { name: label })}
            onClick={() => set(items.toSpliced(at - 1, 2, each, items[at - 1]))}
          >
            ↑
          </IconButton>
        )}
        <IconButton label={t('Remove {name}', { name: label })} onClick={() => set(items.toSpliced(at, 1))}>
          <TrashCan aria-hidden />
        </IconButton>
      </StepForm>
    );
  });
  return (
    <Group path={path} label={field.label} required={!removable}>
      {rows}
      {items.length < (shape.maxItems ?? 0) && (
        <Button
          {...REPEATABLE}
          className={styles.add}
          onClick={() => set([...items, blank(item, [...path, items.length])])}
        >
          + {t(words.add)}
        </Button>
      )}
    </Group>
  );
}

function Field(field: FieldProps): ReactNode {
  const { change, problemsAt } = useForm();
  const { shape, value, path, label, required } = field;
  const problems = problemsAt(path);
  if (shape.anyOf) return <Amount {...field} shapes={shape.anyOf} />;
  if (shape.enum) {
    // Where a word is optional, its first is what the engine assumes.
    const word = value ?? (required ? undefined : shape.enum[0]);
    return (
      <Select
        {...{ label, problems }}
        options={optionsOf(shape.enum)}
        value={word}
        onChange={(next) => change(path, next)}
      />
    );
  }
  switch (shape.type) {
    case 'integer':
      return <Figure {...field} />;
    case 'string':
      return <PackText {...{ label, value, problems }} onChange={(next) => change(path, next, true)} />;
    case 'boolean':
      return (
        <div className={styles.flag}>
          <Checkbox checked={value === true} onChange={(on) => change(path, on || undefined)}>
            {label}
          </Checkbox>
          <Problems problems={problems} />
        </div>
      );
    case 'array':
      if (!shape.items?.enum) return <Items {...field} />;
      return shape.minItems === shape.maxItems ? <Points {...field} /> : <Words {...field} />;
    default:
      return (
        <Group {...{ path, label, required }}>
          <Fields {...{ shape, value, path }} />
        </Group>
      );
  }
}

interface FieldsProps extends Pick<FieldProps, 'shape' | 'value' | 'path'> {
  /** Fields that the caller draws itself. */
  drawn?: string[];
  /** Whether a field that is absent is on offer. */
  offers?(field: string): boolean;
}

/** A mapping: its figures and words in a row, then its lists, then buttons for the lists that it might have. */
export function Fields({ shape, value, path, drawn = [], offers = () => true }: FieldsProps): ReactNode {
  const { change } = useForm();
  const { properties = {}, required = [] } = shape;
  const mapping = isMapping(value) ? value : {};
  const fields = Object.entries(properties)
    .filter(([key]) => !drawn.includes(key) && (mapping[key] !== undefined || offers(key)))
    .map(([key, inner]) => {
      const label = fieldLabel(key, mapping.do);
      return {
        shape: resolved(inner),
        value: mapping[key],
        path: [...path, key],
        label,
        required: required.includes(key),
      };
    });
  const isBlock = ({ shape }: FieldProps): boolean => shape.type === 'array' || shape.type === 'object';
  const isOffer = (field: FieldProps): boolean =>
    isBlock(field) && field.value === undefined && !field.required && field.path.at(-1) !== 'is';
  const draw = (some: FieldProps[]): ReactNode => some.map((field) => <Field key={field.path.at(-1)} {...field} />);
  const strays = Object.keys(mapping).filter((key) => !Object.hasOwn(properties, key));
  return (
    <Row align="start" className={styles.fields}>
      {draw(fields.filter((field) => !isBlock(field)))}
      {draw(fields.filter((field) => isBlock(field) && !isOffer(field)))}
      {strays.map((key) => (
        <Group key={key} path={[...path, key]} label={`“${key}”`} required={false} />
      ))}
      <Row className={styles.offers}>
        {fields.filter(isOffer).map(({ shape, path, label }) => (
          <Button key={path.at(-1)} className={styles.add} onClick={() => change(path, blank(shape, path))}>
            + {label}
          </Button>
        ))}
      </Row>
    </Row>
  );
}
