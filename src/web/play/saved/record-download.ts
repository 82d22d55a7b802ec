import { saveFile } from '../../platform/device/save-file.ts';

export function saveRecordFile(id: string, record: unknown): void {
  saveFile(`shinobi-table-${id}.json`, JSON.stringify(record));
}
