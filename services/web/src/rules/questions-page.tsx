import './rules.css';
import { STARTING_RATING } from '@crownhead/contracts';
import { Page } from '../ui/page.js';
import { LONGEST_GAME_MOVES } from './draughts-facts.js';
import { t } from './question-strings.js';
import { Section } from './section.js';

const QUESTIONS = [
  { topic: 'capture', link: { href: '/rules', label: 'toRules' } },
  { topic: 'draw', link: { href: '/rules', label: 'toRules' } },
  { topic: 'invite', link: { href: '/', label: 'toPlay' } },
  { topic: 'clock', link: null },
  { topic: 'connection', link: null },
  { topic: 'ratings', link: { href: '/leaderboard', label: 'toLeaderboard' } },
  { topic: 'data', link: { href: '/account', label: 'toAccount' } },
] as const;

export const QuestionsPage = () => (
  <article class="rules-article">
    <Page title={t('title')}>
      {QUESTIONS.map(({ topic, link }) => (
        <Section key={topic} title={t(`ask_${topic}`)}>
          <p>{t(`answer_${topic}`, { moves: LONGEST_GAME_MOVES, start: STARTING_RATING })}</p>
          {link && (
            <a class="rules-link" href={link.href}>
              {t(link.label)}
            </a>
          )}
        </Section>
      ))}
    </Page>
  </article>
);
