import { defineStrings } from '../language/strings-of.js';

export const t = defineStrings('questions', {
  en: {
    title: 'Common questions',
    ask_capture: 'Why must I capture?',
    answer_capture:
      'In every game of draughts, a capture is compulsory, and so is finishing it. That is what makes sacrifices work. The board marks the pieces that must capture, and no other will move. Brazilian, international, Spanish and Filipino rules also demand the capture of most pieces. Only in Cờ toán is capturing optional.',
    ask_draw: 'When is it a draw?',
    answer_draw:
      'When both players agree, when the same position comes a third time with the same player to move, or after {{moves}} moves each. Every game also limits play without progress, and some limit certain endgames. You never have to claim a draw, and a counter under the board warns you when a limit is near.',
    ask_invite: 'How do I invite a friend?',
    answer_invite:
      'On the Play page, choose a game, then choose to play a friend, and send them the link. They need only a nickname. A link seats one person, and is good for 24 hours. Opening it again leads either of you back to the game.',
    ask_clock: 'How does the clock work?',
    answer_clock:
      'Usually you have 5 minutes, and then 3 periods of 30 seconds, called byo-yomi. Move within a period, and it starts afresh. Let it run out, and it is gone; with the last one you lose the game. Clocks start once each side has moved, but a first move is due within 30 seconds (24 hours with a friend), or the game is aborted. With a friend you can choose another clock, or none.',
    ask_connection: 'What if my connection drops?',
    answer_connection:
      'The page reconnects by itself and returns you to the game, and so does a reload. No move that was played is lost. Your clock keeps running while you are away, but if our server is down, that time is given back.',
    ask_ratings: 'How do ratings work?',
    answer_ratings:
      'Only ranked games count, and they need a Google sign-in. You have an Elo rating for each game, which starts at {{start}}. A result moves up to 32 points from one player to the other: 16 for a win between equals, and more for beating someone stronger. A rating is provisional until you have played 10 ranked games of that kind.',
    ask_data: 'What is kept about me?',
    answer_data:
      'Your nickname, your games and ratings, and any notes by a moderator. If you sign in, we keep Google’s id for you, and never your email. Your quick and ranked games are listed for anyone to see; the others are open to whoever has their link. You can download your data or erase your account. Your games then remain, without your name.',
    toRules: 'The rules of each game',
    toPlay: 'Start a game',
    toLeaderboard: 'The leaderboard',
    toAccount: 'Your account',
  },
  vi: {
    title: 'Câu hỏi thường gặp',
    ask_capture: 'Vì sao tôi buộc phải ăn quân?',
    answer_capture:
      'Trong mọi loại cờ đam, hễ ăn được là phải ăn, và phải ăn đến cùng. Nhờ vậy mới có các đòn thí quân. Bàn cờ đánh dấu những quân phải ăn, và các quân khác sẽ không đi được. Luật Brazil, quốc tế, Tây Ban Nha và Philippines còn buộc chọn nước ăn nhiều quân nhất. Chỉ trong Cờ toán bạn mới được tùy ý ăn hay không.',
    ask_draw: 'Khi nào thì hòa?',
    answer_draw:
      'Khi hai bên đồng ý, khi một thế cờ xuất hiện lần thứ ba với cùng một bên đến lượt, hoặc sau {{moves}} nước mỗi bên. Loại cờ nào cũng giới hạn số nước không tiến triển, và vài loại giới hạn cả một số thế tàn cuộc. Bạn không cần yêu cầu xử hòa; bộ đếm dưới bàn cờ sẽ báo khi sắp đến giới hạn.',
    ask_invite: 'Làm sao để mời bạn bè?',
    answer_invite:
      'Ở trang Chơi, hãy chọn loại cờ, chọn chơi với bạn, rồi gửi đường dẫn cho họ. Họ chỉ cần một biệt danh. Mỗi đường dẫn dành cho một người và có hiệu lực trong 24 giờ. Mở lại đường dẫn sẽ đưa hai bạn trở về ván cờ.',
    ask_clock: 'Đồng hồ hoạt động thế nào?',
    answer_clock:
      'Thông thường bạn có 5 phút, sau đó là 3 hiệp phụ (byo-yomi), mỗi hiệp 30 giây. Đi kịp trong một hiệp thì hiệp đó được tính lại từ đầu. Để hết giờ thì mất hiệp đó; mất hiệp cuối là thua. Đồng hồ chạy sau khi mỗi bên đã đi một nước, nhưng nước đầu phải đi trong 30 giây (24 giờ khi chơi với bạn), nếu không ván sẽ bị hủy. Khi chơi với bạn, bạn có thể chọn kiểu đồng hồ khác hoặc không tính giờ.',
    ask_connection: 'Nếu tôi bị mất kết nối thì sao?',
    answer_connection:
      'Trang sẽ tự kết nối lại và đưa bạn về ván cờ; tải lại trang cũng vậy. Không nước nào đã đi bị mất. Đồng hồ của bạn vẫn chạy khi bạn vắng mặt, nhưng nếu máy chủ của chúng tôi ngừng hoạt động thì thời gian đó được trả lại.',
    ask_ratings: 'Điểm xếp hạng được tính thế nào?',
    answer_ratings:
      'Chỉ ván xếp hạng mới được tính, và bạn cần đăng nhập bằng Google. Mỗi loại cờ có một điểm Elo riêng, bắt đầu từ {{start}}. Mỗi kết quả chuyển tối đa 32 điểm từ người này sang người kia: 16 điểm khi thắng người ngang sức, và nhiều hơn khi thắng người mạnh hơn. Điểm là tạm tính cho đến khi bạn chơi đủ 10 ván xếp hạng của loại cờ đó.',
    ask_data: 'Những thông tin nào về tôi được lưu lại?',
    answer_data:
      'Biệt danh, các ván cờ, điểm xếp hạng của bạn, và ghi chú của quản trị viên nếu có. Nếu bạn đăng nhập, chúng tôi lưu mã định danh Google của bạn, và không bao giờ lưu email. Ván nhanh và ván xếp hạng được liệt kê công khai; các ván khác thì ai có đường dẫn mới xem được. Bạn có thể tải dữ liệu về hoặc xóa tài khoản. Khi đó các ván cờ vẫn còn, nhưng không mang tên bạn.',
    toRules: 'Luật của từng loại cờ',
    toPlay: 'Bắt đầu một ván',
    toLeaderboard: 'Bảng xếp hạng',
    toAccount: 'Tài khoản của bạn',
  },
  pt: {
    title: 'Perguntas frequentes',
    ask_capture: 'Por que sou obrigado a capturar?',
    answer_capture:
      'Em todo jogo de damas, capturar é obrigatório, e ir até o fim da captura também. É isso que faz os sacrifícios funcionarem. O tabuleiro marca as peças que devem capturar, e nenhuma outra se move. As regras brasileiras, internacionais, espanholas e filipinas ainda exigem tomar o maior número de peças. Só no Cờ toán a captura é opcional.',
    ask_draw: 'Quando a partida empata?',
    answer_draw:
      'Quando os dois concordam, quando a mesma posição aparece pela terceira vez com o mesmo jogador na vez, ou após {{moves}} lances de cada lado. Todo jogo também limita os lances sem progresso, e alguns limitam certos finais. Você nunca precisa reclamar o empate, e um contador sob o tabuleiro avisa quando um limite se aproxima.',
    ask_invite: 'Como convido um amigo?',
    answer_invite:
      'Na página Jogar, escolha um jogo, escolha jogar com um amigo e envie o link. Ele só precisa de um apelido. Cada link serve para uma pessoa e vale por 24 horas. Abri-lo de novo leva qualquer um de vocês de volta à partida.',
    ask_clock: 'Como funciona o relógio?',
    answer_clock:
      'Em geral você tem 5 minutos, e depois 3 períodos de 30 segundos, o byo-yomi. Se jogar dentro de um período, ele recomeça. Se deixá-lo acabar, você o perde; com o último, perde a partida. Os relógios começam depois que cada lado joga uma vez, mas o primeiro lance deve sair em 30 segundos (24 horas entre amigos), ou a partida é cancelada. Com um amigo, você pode escolher outro relógio, ou nenhum.',
    ask_connection: 'E se a minha conexão cair?',
    answer_connection:
      'A página se reconecta sozinha e leva você de volta à partida; recarregá-la faz o mesmo. Nenhum lance já feito se perde. O seu relógio continua correndo enquanto você está fora, mas, se o nosso servidor cair, esse tempo é devolvido.',
    ask_ratings: 'Como funciona o rating?',
    answer_ratings:
      'Só contam as partidas ranqueadas, que exigem entrar com o Google. Você tem um rating Elo para cada jogo, que começa em {{start}}. Um resultado passa até 32 pontos de um jogador para o outro: 16 por uma vitória entre iguais, e mais por vencer alguém mais forte. O rating é provisório até você completar 10 partidas ranqueadas daquele jogo.',
    ask_data: 'O que fica guardado sobre mim?',
    answer_data:
      'O seu apelido, as suas partidas e ratings, e eventuais notas de um moderador. Se você entrar com o Google, guardamos o seu identificador do Google, e nunca o seu e-mail. As partidas rápidas e ranqueadas ficam listadas para todos; as outras, só vê quem tiver o link. Você pode baixar os seus dados ou apagar a conta. As partidas então permanecem, sem o seu nome.',
    toRules: 'As regras de cada jogo',
    toPlay: 'Começar uma partida',
    toLeaderboard: 'A classificação',
    toAccount: 'A sua conta',
  },
});
