format: 1
title: {en: Let it learn, ru: Пусть учится сам}
about:
  en: Step through the corrections of Rosenblatt's perceptron.
  ru: Пройдите по шагам обучение перцептрона Розенблатта.
order: 13
size: 5x5
pad: cells
settings: {hidden: [], output_activation: threshold, learning_rate: 1}

quest:
  views: [step, neuron]
  controls: [draw]
  cards:
    - en: In 1957 Frank Rosenblatt made a neuron find its own weights. He called his machine the
        perceptron. Ours will learn to spot a T.
      ru: В 1957 году Фрэнк Розенблатт научил нейрон подбирать веса самостоятельно. Так появился
        перцептрон. Наш будет учить букву Т.
    - en: It said no to a T? Add 1 to the weight of every filled cell. It said yes to another
        letter? Take 1 away.
      ru: Сказал «нет» букве Т? Прибавим 1 к весу каждой закрашенной клетки. Сказал «да» другой
        букве? Вычтем 1.
  question:
    text:
      en: The perceptron answers correctly. What happens to its weights?
      ru: Перцептрон ответил верно. Что будет с его весами?
    options:
      - {en: They grow, ru: Вырастут}
      - {en: They shrink, ru: Уменьшатся}
      - {en: They stay as they are, ru: Останутся прежними}
    answer: 3
  goals:
    - text:
        en: Correct its mistakes until all 8 cards are right
        ru: Исправляйте ошибки, пока не будет 8 верных ответов из 8
      when: [right >= 8]
      hints:
        - en: In the Slowly tab, keep pressing Next. After each correction it moves on to the next
            misread card.
          ru: На вкладке «По шагам» нажимайте «Дальше». После каждой поправки откроется следующая
            карточка с ошибкой.
  stars:
    - text: {en: Teach it in 4 corrections or fewer, ru: Обучите его не более чем за 4 поправки}
      when: [corrections <= 4, right >= 8]
      hints:
        - en: "Press Start over, and then only Next: it goes to misread cards alone."
          ru: "Нажмите «Заново», а затем только «Дальше»: так попадаются лишь карточки с ошибкой."
    - text:
        en: Start over and teach it in 2 corrections
        ru: Начните заново и уложитесь в 2 поправки
      when: [corrections <= 2, right >= 8]
      hints:
        - en: The order of the cards matters. Press Start over, and choose cards with the arrows
            beside their number.
          ru: Порядок карточек важен. Нажмите «Заново» и выбирайте карточки стрелками возле их
            номера.
        - en: Press Start over. Take card 5 to its last stage with Next, then choose card 2 with the
            arrows and do the same.
          ru: Нажмите «Заново». Кнопкой «Дальше» пройдите карточку 5 до конца, затем выберите
            стрелками карточку 2 и пройдите её.
  moral:
    en: "Nobody painted these weights: they grew out of corrected mistakes."
    ru: "Эти веса никто не раскрашивал: они выросли из исправленных ошибок."
  start:
    - weights: "..... ..... ..... ..... ....."
  solution:
    - correct: [5, 2]

# The cards are generated.
classes:
  - name: {en: Letter T, ru: Буква Т}
    samples:
      - |
        #####
        ..#..
        ..#..
        ..#..
        ..#..
      - |
        .###.
        ..#..
        ..#..
        ..#..
        ..#..
      - |
        ..###
        ...#.
        ...#.
        ...#.
        ...#.
      - |
        .###.
        ..#..
        ..#..
        ..#..
        .....
none:
  samples:
    - |
      #....
      #....
      #....
      #....
      #####
    - |
      #####
      #....
      ####.
      #....
      #....
    - |
      #####
      #...#
      #...#
      #...#
      #####
    - |
      #...#
      #...#
      #####
      #...#
      #...#
