-- The environs of each planet, and who lives in them.

INSERT INTO environs (id, planet_id, type, size, resources, starred, coup_rating, creature_key) VALUES
  (1113, 111, 'wild', 4, 4, 0, NULL, 'prox'), -- Mimulus
  (1123, 112, 'urban', 3, 6, 1, NULL, NULL), -- Magro
  (1124, 112, 'air', 5, 7, 1, NULL, 'glane'), -- Magro
  (1133, 113, 'liquid', 4, 4, 1, 3, 'dindin'), -- Fliad
  (1134, 113, 'wild', 4, 4, 0, NULL, NULL), -- Fliad
  (1213, 121, 'subterranean', 6, 7, 1, NULL, 'crunge'), -- Kalgar
  (1223, 122, 'urban', 3, 8, 1, NULL, NULL), -- Bajukai
  (1224, 122, 'liquid', 3, 7, 1, NULL, NULL), -- Bajukai
  (1225, 122, 'wild', 4, 6, 0, NULL, 'ym_barror'), -- Bajukai
  (1313, 131, 'urban', 5, 10, 1, NULL, 'vorozion'), -- Tiglyf
  (1413, 141, 'subterranean', 5, 5, 1, NULL, 'stromuse'), -- Ownex
  (1423, 142, 'urban', 4, 7, 1, NULL, 'zernipak'), -- Adare
  (1424, 142, 'wild', 5, 7, 1, NULL, NULL), -- Adare
  (1433, 143, 'fire', 2, 2, 0, NULL, NULL), -- Mitrith
  (1434, 143, 'wild', 4, 6, 1, NULL, 'zop'), -- Mitrith
  (1513, 151, 'urban', 4, 7, 1, NULL, NULL), -- Jura
  (1514, 151, 'air', 3, 1, 0, NULL, NULL), -- Jura
  (1523, 152, 'urban', 5, 7, 1, NULL, 'mugger'), -- Diomas
  (1524, 152, 'wild', 3, 4, 0, NULL, 'chlorofix'), -- Diomas
  (1613, 161, 'wild', 6, 8, 1, NULL, 'lomrel'), -- Liomax
  (1623, 162, 'urban', 6, 7, 1, NULL, NULL), -- Orlog
  (1624, 162, 'subterranean', 2, 2, 0, NULL, NULL), -- Orlog
  (1625, 162, 'wild', 3, 3, 0, NULL, NULL), -- Orlog
  (1633, 163, 'wild', 5, 7, 1, NULL, 'rotron'), -- Icid
  (2113, 211, 'air', 3, 5, 1, NULL, 'derigion'), -- Cieson
  (2123, 212, 'urban', 3, 8, 0, NULL, NULL), -- Etreg
  (2124, 212, 'wild', 4, 4, 0, NULL, 'magron'), -- Etreg
  (2213, 221, 'wild', 4, 6, 1, NULL, 'snow_giant'), -- Quibron
  (2223, 222, 'urban', 6, 9, 1, 3, 'laboroid'), -- Angoff
  (2233, 223, 'air', 5, 7, 1, NULL, 'drant'), -- Charkhan
  (2234, 223, 'wild', 3, 5, 1, NULL, NULL), -- Charkhan
  (2313, 231, 'urban', 3, 6, 1, NULL, 'propang'), -- Pronox
  (2314, 231, 'air', 3, 5, 1, NULL, NULL), -- Pronox
  (2323, 232, 'urban', 4, 7, 1, NULL, 'druser'), -- Lysenda
  (2324, 232, 'subterranean', 2, 2, 0, NULL, NULL), -- Lysenda
  (2325, 232, 'wild', 3, 3, 0, NULL, 'batranoban'), -- Lysenda
  (2413, 241, 'liquid', 3, 3, 0, 1, 'gilekite'), -- Orning
  (2414, 241, 'wild', 5, 7, 1, NULL, 'sandiab'), -- Orning
  (3113, 311, 'urban', 3, 5, 1, NULL, 'namdasn'), -- Chim
  (3114, 311, 'wild', 4, 1, 0, NULL, NULL), -- Chim
  (3123, 312, 'air', 4, 6, 1, NULL, 'verfusier'), -- Tamset
  (3124, 312, 'wild', 5, 5, 0, NULL, 'gragg'), -- Tamset
  (3213, 321, 'urban', 3, 6, 1, NULL, 'alweg'), -- Unarpha
  (3223, 322, 'subterranean', 3, 5, 1, NULL, 'arag'), -- Suti
  (3224, 322, 'wild', 4, 2, 0, NULL, 'chantene'), -- Suti
  (3233, 323, 'urban', 5, 8, 1, NULL, NULL), -- Tsipa
  (3234, 323, 'wild', 4, 6, 1, NULL, 'queemer'), -- Tsipa
  (3313, 331, 'urban', 4, 7, 1, 3, NULL), -- Squamot
  (3413, 341, 'liquid', 3, 3, 0, 2, 'morna'), -- Midest
  (3414, 341, 'wild', 4, 2, 0, NULL, 'vrialta'), -- Midest
  (3423, 342, 'urban', 2, 4, 0, NULL, 'synestin'), -- Akubera
  (3424, 342, 'liquid', 3, 3, 0, NULL, NULL), -- Akubera
  (3425, 342, 'subterranean', 4, 6, 0, NULL, 'elilad'), -- Akubera
  (3513, 351, 'liquid', 3, 3, 0, NULL, 'gyrogos'), -- Mrane
  (3523, 352, 'wild', 2, 4, 0, NULL, 'leonus'), -- Kelta
  (4113, 411, 'urban', 6, 8, 1, NULL, 'sekeker'), -- Troliso
  (4123, 412, 'liquid', 5, 7, 1, NULL, 'virus'), -- Heliax
  (4124, 412, 'wild', 5, 7, 0, NULL, NULL), -- Heliax
  (4213, 421, 'urban', 3, 8, 1, 1, NULL), -- Lonica
  (4214, 421, 'wild', 4, 6, 1, NULL, 'frost_mist'), -- Lonica
  (4313, 431, 'liquid', 6, 10, 1, NULL, 'snorka'), -- Horon
  (4323, 432, 'urban', 4, 7, 0, 2, 'telebot'), -- Solvia
  (4324, 432, 'subterranean', 3, 3, 0, NULL, NULL), -- Solvia
  (4325, 432, 'wild', 5, 3, 0, NULL, 'gadhar'), -- Solvia
  (4333, 433, 'subterranean', 4, 4, 0, NULL, 'kinsog'), -- Cercis
  (4334, 433, 'wild', 3, 5, 1, NULL, NULL), -- Cercis
  (4413, 441, 'wild', 3, 7, 1, NULL, 'thunk'), -- Rhexia
  (4423, 442, 'urban', 3, 4, 0, NULL, NULL), -- Tartio
  (4424, 442, 'subterranean', 4, 4, 0, NULL, 'gamel'), -- Tartio
  (4513, 451, 'subterranean', 4, 4, 0, NULL, 'spithid'), -- Ayod
  (5113, 511, 'urban', 5, 10, 0, NULL, 'hysnaton'), -- Barak
  (5123, 512, 'wild', 5, 7, 0, 1, 'gach'), -- Liatris
  (5133, 513, 'urban', 3, 6, 0, NULL, NULL), -- Xan
  (5134, 513, 'fire', 5, 4, 0, NULL, 'mish'), -- Xan
  (5213, 521, 'urban', 4, 9, 1, NULL, 'chardireed'), -- Aras
  (5223, 522, 'fire', 4, 3, 0, NULL, 'onflam'), -- Capilax
  (5233, 523, 'subterranean', 2, 4, 0, 2, NULL), -- Adrax
  (5234, 523, 'wild', 3, 5, 1, NULL, 'thinagig'), -- Adrax
  (5313, 531, 'fire', 4, 3, 0, NULL, NULL), -- Scythia
  (5413, 541, 'air', 4, 8, 1, NULL, 'fog'), -- Anell
  (5423, 542, 'urban', 4, 6, 1, NULL, 'valaterix'), -- Trov
  (5424, 542, 'wild', 3, 4, 0, NULL, NULL), -- Trov
  (5513, 551, 'wild', 4, 5, 1, 2, 'wyth'); -- Niconi

INSERT INTO environ_races (environ_id, number, race_id) VALUES
  (1113, 1, 1), -- Kayns
  (1123, 1, 3), -- Rhones
  (1124, 1, 8), -- Yesters
  (1133, 1, 6), -- Suvans
  (1134, 1, 30), -- Urgaks
  (1213, 1, 1), -- Kayns
  (1213, 2, 4), -- Saurians
  (1223, 1, 5), -- Segundens
  (1224, 1, 5), -- Segundens
  (1225, 1, 11), -- Borks
  (1313, 1, 5), -- Segundens
  (1413, 1, 2), -- Piorads
  (1423, 1, 3), -- Rhones
  (1424, 1, 3), -- Rhones
  (1433, 1, 7), -- Xanthons
  (1434, 1, 4), -- Saurians
  (1513, 1, 4), -- Saurians
  (1513, 2, 3), -- Rhones
  (1514, 1, 9), -- Anons
  (1523, 1, 3), -- Rhones
  (1524, 1, 3), -- Rhones
  (1613, 1, 3), -- Rhones
  (1623, 1, 3), -- Rhones
  (1624, 1, 3), -- Rhones
  (1625, 1, 3), -- Rhones
  (1633, 1, 4), -- Saurians
  (2113, 1, 8), -- Yesters
  (2123, 1, 29), -- Ultraks
  (2124, 1, 1), -- Kayns
  (2213, 1, 4), -- Saurians
  (2223, 1, 8), -- Yesters
  (2233, 1, 8), -- Yesters
  (2234, 1, 14), -- Charkhans
  (2313, 1, 3), -- Rhones
  (2314, 1, 8), -- Yesters
  (2323, 1, 5), -- Segundens
  (2323, 2, 2), -- Piorads
  (2324, 1, 2), -- Piorads
  (2325, 1, 31), -- Ursi
  (2413, 1, 6), -- Suvans
  (2414, 1, 3), -- Rhones
  (3113, 1, 3), -- Rhones
  (3114, 1, 22), -- Mowevs
  (3123, 1, 8), -- Yesters
  (3124, 1, 19), -- Kirts
  (3213, 1, 4), -- Saurians
  (3223, 1, 12), -- Calmas
  (3224, 1, 21), -- Moghas
  (3233, 1, 3), -- Rhones
  (3234, 1, 3), -- Rhones
  (3313, 1, 4), -- Saurians
  (3413, 1, 6), -- Suvans
  (3414, 1, 15), -- Deaxins
  (3423, 1, 6), -- Suvans
  (3423, 2, 3), -- Rhones
  (3424, 1, 6), -- Suvans
  (3425, 1, 25), -- Rylians
  (3513, 1, 6), -- Suvans
  (3523, 1, 4), -- Saurians
  (4113, 1, 3), -- Rhones
  (4123, 1, 24), -- Phans
  (4124, 1, 20), -- Leonids
  (4213, 1, 5), -- Segundens
  (4213, 2, 3), -- Rhones
  (4214, 1, 3), -- Rhones
  (4313, 1, 16), -- Henones
  (4323, 1, 26), -- Susperans
  (4324, 1, 2), -- Piorads
  (4325, 1, 28), -- Thoks
  (4333, 1, 2), -- Piorads
  (4334, 1, 17), -- Illias
  (4413, 1, 27), -- Theshians
  (4423, 1, 2), -- Piorads
  (4424, 1, 2), -- Piorads
  (4513, 1, 2), -- Piorads
  (5113, 1, 18), -- Jopers
  (5123, 1, 10), -- Ardorats
  (5133, 1, 23), -- Ornotins
  (5134, 1, 7), -- Xanthons
  (5213, 1, 5), -- Segundens
  (5223, 1, 7), -- Xanthons
  (5233, 1, 3), -- Rhones
  (5234, 1, 3), -- Rhones
  (5313, 1, 7), -- Xanthons
  (5413, 1, 13), -- Cavalkus
  (5423, 1, 3), -- Rhones
  (5424, 1, 3), -- Rhones
  (5513, 1, 1); -- Kayns
