import { defineStrings } from '../language/strings-of.js';

/** For each game of draughts, a line that introduces it and a tip of its own; then tips for all. */
export const t = defineStrings('draughts-tips', {
  en: {
    about_american:
      'Also called English draughts. Men never turn back, and kings go one step at a time.',
    about_brazilian:
      'The international game on a smaller board: flying kings, and the biggest capture is a duty.',
    about_russian:
      'A sharp game, in which a man can become a flying king in the middle of a capture.',
    about_pool: 'Flying kings, men that capture backward, and a free choice of what to take.',
    about_spanish: 'Men that only go forward and kings that fly, on a mirrored board.',
    about_international: 'The big board, with twenty men a side and room for long combinations.',
    about_thai:
      'Makhos: only eight men a side, and kings that fly but stop short when they capture.',
    about_filipino:
      'Flying kings on a mirrored board, with rules that you can set to those of your region.',
    tip_american:
      'A king behind the enemy’s men is safe from them, since they cannot capture backward.',
    tip_brazilian:
      'Your opponent must take the most pieces. Offer two, and you decide where their piece ends up.',
    tip_russian:
      'Look for captures that touch the far row: your new king goes on at once, and can take from afar.',
    tip_pool:
      'Three kings have little time to catch one. Take the long diagonal before the lone king does.',
    tip_spanish:
      'Guard your back row well: one flying king can hunt down men that cannot capture backward.',
    tip_international:
      'Develop both wings evenly. A wing with too few men is where the opponent breaks through.',
    tip_thai:
      'A king must land just behind what it takes, so offer it a man and have that square covered.',
    tip_filipino:
      'Check a game’s options before you begin: a move that is safe in one region loses a man in another.',
    centre:
      'Play toward the centre, and keep your men together. A man with a friend right behind it cannot be jumped along that diagonal.',
    backRow:
      'Leave some men on your back row for as long as you can. They keep your opponent from crowning.',
    sacrifice:
      'Capturing is compulsory, so giving one piece can win you two. Before you move, ask what each of you would then have to take.',
  },
  vi: {
    about_american: 'Còn gọi là cờ đam Anh. Quân thường không bao giờ lùi, và vua đi từng ô một.',
    about_brazilian:
      'Cờ đam quốc tế trên bàn nhỏ hơn: vua đi xa, và phải chọn nước ăn nhiều quân nhất.',
    about_russian: 'Lối chơi sắc bén: quân thường có thể thành vua đi xa ngay giữa một nước ăn.',
    about_pool: 'Vua đi xa, quân thường ăn lùi được, và bạn tự chọn cách ăn.',
    about_spanish: 'Quân thường chỉ tiến, còn vua đi xa, trên bàn cờ lật gương.',
    about_international: 'Bàn cờ lớn, mỗi bên hai mươi quân, đủ chỗ cho những đòn phối hợp dài.',
    about_thai: 'Makhos: mỗi bên chỉ tám quân; vua đi xa nhưng ăn xong phải dừng ngay.',
    about_filipino: 'Vua đi xa trên bàn cờ lật gương, và bạn có thể chỉnh luật theo vùng của mình.',
    tip_american:
      'Vua đứng sau lưng quân thường của đối phương thì không sợ chúng, vì chúng không ăn lùi được.',
    tip_brazilian:
      'Đối thủ buộc phải ăn nhiều quân nhất. Thí hai quân là bạn quyết định được quân của họ sẽ dừng ở đâu.',
    tip_russian:
      'Hãy tìm những nước ăn chạm hàng cuối: vua mới của bạn đi tiếp ngay và ăn được từ xa.',
    tip_pool:
      'Ba vua không có nhiều nước để vây một vua. Hãy chiếm đường chéo lớn trước vua đơn độc.',
    tip_spanish:
      'Hãy giữ chắc hàng cuối: chỉ một vua đi xa cũng đủ săn những quân không ăn lùi được.',
    tip_international:
      'Hãy triển khai đều hai cánh. Cánh nào thiếu quân là nơi đối thủ sẽ đột phá.',
    tip_thai: 'Vua phải dừng ngay sau quân nó ăn, nên hãy thí một quân và phục sẵn ở ô đó.',
    tip_filipino:
      'Hãy xem tùy chọn của ván trước khi chơi: nước đi an toàn ở vùng này có thể mất quân ở vùng khác.',
    centre:
      'Hãy tiến vào trung tâm và giữ các quân gần nhau. Quân có đồng đội đứng ngay sau lưng thì không bị nhảy qua theo đường chéo đó.',
    backRow:
      'Hãy để lại vài quân ở hàng cuối bên mình càng lâu càng tốt. Chúng ngăn đối thủ phong vua.',
    sacrifice:
      'Vì ăn quân là bắt buộc, thí một quân có thể lấy lại hai. Trước khi đi, hãy xem sau đó mỗi bên sẽ phải ăn gì.',
  },
  pt: {
    about_american:
      'Também chamadas de damas inglesas. As pedras nunca recuam, e as damas andam uma casa por vez.',
    about_brazilian: 'O jogo internacional em um tabuleiro menor: damas voadoras e lei da maioria.',
    about_russian: 'Um jogo afiado, em que a pedra pode virar dama voadora no meio de uma captura.',
    about_pool: 'Damas voadoras, pedras que capturam para trás e livre escolha do que tomar.',
    about_spanish: 'Pedras que só vão para a frente e damas que voam, em um tabuleiro espelhado.',
    about_international:
      'O tabuleiro grande, com vinte pedras por lado e espaço para longas combinações.',
    about_thai: 'Makhos: só oito pedras por lado, e damas que voam, mas param logo ao capturar.',
    about_filipino:
      'Damas voadoras em um tabuleiro espelhado, com regras que você ajusta às da sua região.',
    tip_american:
      'Uma dama atrás das pedras adversárias está a salvo delas, pois elas não capturam para trás.',
    tip_brazilian:
      'O adversário tem de tomar o máximo de peças. Ofereça duas, e você decide onde a peça dele vai parar.',
    tip_russian:
      'Procure capturas que toquem a última fileira: a nova dama segue na hora e pode tomar de longe.',
    tip_pool:
      'Três damas têm poucos lances para pegar uma. Ocupe a grande diagonal antes da dama sozinha.',
    tip_spanish:
      'Proteja bem a sua base: uma só dama voadora pode caçar pedras que não capturam para trás.',
    tip_international:
      'Desenvolva as duas alas por igual. É pela ala com poucas pedras que o adversário passa.',
    tip_thai:
      'A dama tem de parar logo atrás do que toma. Ofereça a ela uma pedra e deixe essa casa coberta.',
    tip_filipino:
      'Confira as opções antes de começar: um lance seguro em uma região perde uma pedra em outra.',
    centre:
      'Jogue para o centro e mantenha as pedras juntas. Uma pedra com outra logo atrás não pode ser saltada por essa diagonal.',
    backRow:
      'Deixe algumas pedras na sua primeira fileira enquanto puder. Elas impedem o adversário de fazer dama.',
    sacrifice:
      'Como capturar é obrigatório, entregar uma peça pode render duas. Antes de jogar, veja o que cada um terá de tomar em seguida.',
  },
});
