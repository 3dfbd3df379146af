import './parts.css';
import type { ComponentChildren } from 'preact';
import { t } from './strings.js';

/** A title, with a control at the end of its line. */
export const Heading = ({ children }: { children: ComponentChildren }) => (
  <div class="players-heading">{children}</div>
);

interface NoticeProps {
  readonly text: string;
  /** Where to go instead. */
  readonly link?: { readonly href: string; readonly label: string };
}

/** Stands in place of a list that is empty, or cannot be shown. */
export const Notice = ({ text, link }: NoticeProps) => (
  <div class="card players-notice">
    <p>{text}</p>
    {link && (
      <a class="button primary" href={link.href}>
        {link.label}
      </a>
    )}
  </div>
);

export const RatingText = ({ rating, provisional }: { rating: number; provisional: boolean }) => (
  <>
    {rating}
    <span class="provisional-mark" aria-hidden="true">
      {provisional && '?'}
    </span>
    {provisional && <span class="visually-hidden"> ({t('provisional')})</span>}
  </>
);
