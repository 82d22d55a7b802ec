import { useWindowEvent } from '../../platform/device/use-window-event.ts';

/**
 * Takes files that are dropped anywhere on the page, since a near miss would have the browser leave it to show the
 * file. A drop that a field has taken is left to that field.
 */
export function useDroppedFiles(onFiles: (files: [File, ...File[]]) => void): void {
  useWindowEvent('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
  useWindowEvent('drop', (event) => {
    const [first, ...rest] = event.dataTransfer?.files ?? [];
    if (!first || event.defaultPrevented) return;
    event.preventDefault();
    onFiles([first, ...rest]);
  });
}
