export const LeaderboardPage = () => null;
