import { useAction } from '../../api/use-action.js';
import { Problem } from '../../ui/problem.js';
import { saveFile } from '../../ui/save-file.js';

interface DownloadProps {
  readonly label: string;
  readonly fileName: string;
  /** Text is saved as it is, and anything else as JSON. */
  readonly read: () => Promise<unknown>;
}

export function DownloadButton({ label, fileName, read }: DownloadProps) {
  const saving = useAction(async () => {
    const content = await read();
    const text = typeof content === 'string' ? content : JSON.stringify(content, null, 2);
    saveFile(fileName, new Blob([text]));
  });
  return (
    <>
      <button type="button" disabled={saving.busy} onClick={() => saving.run()}>
        {label}
      </button>
      <Problem error={saving.error} />
    </>
  );
}
