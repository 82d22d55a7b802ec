import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { Link } from 'react-router';
import QuillInk from '~icons/game-icons/quill-ink';
import TrashCan from '~icons/game-icons/trash-can';
import { counted } from '../../../../core/phrase.ts';
import { type PackProblem, readPackFile } from '../../../../games/shippuden/packs/read.ts';
import { MAX_PACKS } from '../../../../games/shippuden/public/terms.ts';
import { useAction } from '../../../platform/api/use-action.ts';
import { IconButton } from '../../../ui/kit/button.tsx';
import { FileButton } from '../../../ui/kit/file-button.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { Switch } from '../../../ui/kit/switch.tsx';
import { type KeptPack, keptPacks, newPackId } from '../shelf/kept-packs.ts';
import { PackHelp } from './pack-help.tsx';
import styles from './setup.module.css';

export interface Report {
  headline: string;
  /** Absent if the pack was kept. */
  problems?: PackProblem[];
}

/** A pack takes the place of one with its name, so that a mended file can simply be loaded again. */
async function load(file: File): Promise<Report> {
  const { pack, problems } = await readPackFile(file);
  if (!pack) return { headline: `${file.name} was not loaded: ${counted(problems.length, 'problem')}.`, problems };
  const kept = keptPacks.get();
  const old = kept.findIndex((each) => each.pack.name === pack.name);
  if (old < 0 && kept.length >= MAX_PACKS) {
    return { headline: `${file.name} was not loaded. Remove one of your ${MAX_PACKS} packs first.`, problems: [] };
  }
  const loaded = { id: newPackId(), pack, on: true };
  keptPacks.set(old < 0 ? [...kept, loaded] : kept.with(old, loaded));
  return { headline: `${old < 0 ? 'Added' : 'Updated'} ${pack.name}.` };
}

export function ReportNote({ report: { headline, problems } }: { report: Report }): ReactNode {
  if (!problems) return <Note tone="good">{headline}</Note>;
  return (
    <Note tone="bad">
      <b>{headline}</b>
      <ul className={styles.problems}>
        {[...problems.entries()].map(([index, { line, card, field, message }]) => {
          const place = [line && `Line ${line}`, card, field].filter(Boolean).join(' · ');
          return (
            <li key={index}>
              {place && <b>{place}: </b>}
              {message}
            </li>
          );
        })}
      </ul>
    </Note>
  );
}

function PackRow({ kept, onChange }: { kept: KeptPack; onChange(...next: KeptPack[]): void }): ReactNode {
  const { pack, on } = kept;
  const hint = `${counted(pack.cards.length, 'design')}${pack.dropStandIns ? ', in place of our stand-ins' : ''}`;
  return (
    <li className={styles.pack}>
      <Switch label={pack.name} hint={hint} checked={on} onChange={(on) => onChange({ ...kept, on })} />
      <IconButton label={`Edit ${pack.name}`} asChild>
        <Link to={`/shippuden/packs/${kept.id}`}>
          <QuillInk aria-hidden />
        </Link>
      </IconButton>
      <IconButton label={`Remove ${pack.name}`} onClick={() => onChange()}>
        <TrashCan aria-hidden />
      </IconButton>
    </li>
  );
}

/** Anywhere on the page, since a near miss would have the browser leave it to show the file. */
export function useDroppedFiles(onFiles: (files: File[]) => void): void {
  const handle = useEffectEvent((event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') onFiles([...event.dataTransfer.files]);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragover', 'drop'] as const) addEventListener(type, (event) => handle(event), listening);
    return () => listening.abort();
  }, []);
}

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

export function PackShelf({ packs }: { packs: KeptPack[] }): ReactNode {
  const [reports, setReports] = useState<Report[]>([]);
  const loadAll = useAction(async (files: File[]) => {
    const made: Report[] = [];
    setReports([]);
    for (const file of files) made.push(await load(file));
    setReports(made);
  });
  useDroppedFiles(loadAll.run);
  const change = (index: number, next: KeptPack[]): void => {
    setReports([]);
    keptPacks.set(packs.toSpliced(index, 1, ...next));
  };
  return (
    <>
      <div>
        <h3 className={styles.label}>Card packs</h3>
        <p className={styles.hint}>
          Own the box, or a sister game? <Link to="/shippuden/packs">Enter its cards</Link>, or drop a pack file here.
          It stays in this browser.
        </p>
      </div>
      {packs.length > 0 && (
        <ul className={styles.stack} aria-label="Card packs">
          {packs.map((kept, index) => (
            <PackRow key={kept.pack.name} kept={kept} onChange={(...next) => change(index, next)} />
          ))}
        </ul>
      )}
      <div className={styles.buttons}>
        <FileButton accept=".yaml,.yml,.json,.txt" multiple onFiles={loadAll.run}>
          Load a pack
        </FileButton>
        <PackHelp />
      </div>
      {loadAll.failure && <Note tone="bad">{loadAll.failure}</Note>}
      {reports.length > 0 && (
        <div ref={bringIntoView} className={styles.stack}>
          {[...reports.entries()].map(([index, report]) => (
            <ReportNote key={index} report={report} />
          ))}
        </div>
      )}
    </>
  );
}
