format: 1
title: {en: The wall, ru: Стена}
about:
  en: A task that no perceptron can learn, and the way past it.
  ru: Задача, которая не по силам перцептрону, и выход из тупика.
order: 15
size: 11x5
pad: cells
speed: 15
settings: {hidden: [], target_error: 0.005, steps: 100}

quest:
  views: [network, neuron]
  controls: [train, reset, layers, neurons, draw]
  cards:
    - en: Two arrows stand side by side. Do they point the same way, or opposite ways? You can tell
        at a glance.
      ru: Две стрелки стоят рядом. Они смотрят в одну сторону или в разные? Вы ответите с первого
        взгляда.
    - en: Each answer has a neuron, its judge, that looks straight at the cells. We may also put a
        hidden layer of neurons between the cells and the judges.
      ru: У каждого ответа свой нейрон-судья, и смотрит он прямо на клетки. А можно поставить
        между клетками и судьями скрытый слой нейронов.
  question:
    text:
      en: Will the judges learn these 8 cards with no hidden layer?
      ru: Выучат ли судьи эти 8 карточек без скрытого слоя?
    options:
      - en: Yes, quickly
        ru: Да, быстро
      - en: Yes, but slowly
        ru: Да, но нескоро
      - {en: Never, ru: Никогда}
    answer: 3
  goals:
    - text:
        en: Train it with no hidden layer, and watch the error
        ru: Обучайте сеть без скрытого слоя и следите за ошибкой
      when: [epoch >= 100, layers == 0]
      hints:
        - en: Leave Hidden layers at 0. Press Train and wait until it stops.
          ru: Оставьте число скрытых слоёв равным 0. Нажмите «Учить» и дождитесь остановки.
    - text:
        en: "Get past the wall: all 8 cards right"
        ru: "Пробейте стену: все 8 карточек должны читаться верно"
      when: [right >= 8, error <= 0.005]
      hints:
        - en: "No cell votes for Same by itself: it depends on the other arrow. More training will
            not help."
          ru: "Ни одна клетка сама по себе не говорит «Одинаково»: всё зависит от второй стрелки.
            Учить дольше бесполезно."
        - en: Press + beside Hidden layers, then press Train.
          ru: Нажмите «+» возле надписи «Скрытых слоёв», затем «Учить».
        - en: A small network can get stuck. Press Reset for new random weights, then Train; it may
            take a few tries.
          ru: Маленькая сеть может застрять. Нажмите «Сбросить», чтобы получить новые случайные
            веса, и «Учить». Иногда нужно несколько попыток.
  stars:
    - text:
        en: Do it with 4 hidden neurons or fewer
        ru: Справьтесь, взяв не больше 4 нейронов
      when: [neurons <= 4, right >= 8, error <= 0.005]
      hints:
        - en: Press − beside Neurons until it shows 4, then press Train.
          ru: Нажимайте «−» возле надписи «Нейронов», пока не останется 4, затем «Учить».
        - en: A small network can get stuck. Press Reset for new random weights, then Train; it may
            take a few tries.
          ru: Маленькая сеть может застрять. Нажмите «Сбросить», чтобы получить новые случайные
            веса, и «Учить». Иногда нужно несколько попыток.
    - text: {en: Do it with only 2 hidden neurons, ru: Справьтесь всего с 2 нейронами}
      when: [neurons <= 2, right >= 8, error <= 0.005]
      hints:
        - {en: Set Neurons to 2 and press Train., ru: Оставьте 2 нейрона и нажмите «Учить».}
        - en: A small network can get stuck. Press Reset for new random weights, then Train; it may
            take a few tries.
          ru: Маленькая сеть может застрять. Нажмите «Сбросить», чтобы получить новые случайные
            веса, и «Учить». Иногда нужно несколько попыток.
  moral:
    en: One layer can only add up votes, while a hidden layer can notice combinations of cells.
    ru: Один слой умеет только складывать голоса, а скрытый слой замечает сочетания клеток.
  start:
    - draw: "..#.....#.. .###....#.. #.#.#.#.#.# ..#....###. ..#.....#.."
  solution:
    - train
    - layers: 1
    - retry
    - neurons: 2
    - retry
    - retry

# The cards are generated.
classes:
  - name: {en: Same, ru: Одинаково}
    samples:
      - |
        ..#.....#..
        .###...###.
        #.#.#.#.#.#
        ..#.....#..
        ..#.....#..
      - |
        ..#.....#..
        ..#.....#..
        #.#.#.#.#.#
        .###...###.
        ..#.....#..
      - |
        ..#.....#..
        .###...###.
        #####.#####
        ..#.....#..
        ..#.....#..
      - |
        ..#.....#..
        ..#.....#..
        #####.#####
        .###...###.
        ..#.....#..
  - name: {en: Opposite, ru: По-разному}
    samples:
      - |
        ..#.....#..
        .###....#..
        #.#.#.#.#.#
        ..#....###.
        ..#.....#..
      - |
        ..#.....#..
        ..#....###.
        #.#.#.#.#.#
        .###....#..
        ..#.....#..
      - |
        ..#.....#..
        .###....#..
        #####.#####
        ..#....###.
        ..#.....#..
      - |
        ..#.....#..
        ..#....###.
        #####.#####
        .###....#..
        ..#.....#..
