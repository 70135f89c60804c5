- role: hearsay
  contradicts: 1
  kind: {en: newsletter, es: carta de avisos}
  date: 1534-05-02
  register: testimony
  title: {en: "A merchant's newsletter on the mutiny", es: "Avisos de un mercader sobre el motín"}
  summary:
    en: Talk on the exchange about how many men joined Rodrigo Salcedo.
    es: Lo que se habla en la lonja sobre cuántos hombres se unieron a Rodrigo Salcedo.
  facts:
    - en: Fully 160 men joined Rodrigo Salcedo when he rose at Puerto Quebranto.
      es: Hasta 160 hombres se unieron a Rodrigo Salcedo cuando se alzó en Puerto Quebranto.
  text:
    en: |
      Honoured sirs and masters: By the last courier I advised you of the arrival of the two vessels and of the effect on pepper. I now send what I have been able to gather about the rebellion which took place in that fleet, since you pay me to know things before other people and not to wait until they are certain. Pepper fell by 6 maravedís the pound at San Telmo on Tuesday. I have not been to San Telmo, the roads being bad, and have not spoken with any who made the voyage. But I am at the exchange of this city every day from ten until two, and everything comes there in the end.

      My principal source is a broker in alum, a very sound man, whose brother-in-law supplies candles to the house where one of the Council's secretaries dines. I have checked him against a Florentine who had a letter, and against a lady. They agree that the official story, of a few malcontents in a single vessel put down in one night, has been composed for the King's ear, and that the record of the trial was brought home sewn up in canvas, which nobody does to a paper that can bear the light.

      The truth is said to be that nearly the whole fleet was in it. {fact1} He had four of the five vessels, and for nine days was obeyed as king of that country, and had begun to coin money out of biscuit. Valdeolmos was left with the chaplain, the cooks and some boys. The Florentine puts the figure somewhat higher, and indeed higher than the number who sailed, but he explains this by the adherence of the natives, who are twelve feet tall and were promised offices.

      How so strong a party came to be beaten is variously told. The broker says that it was by a stratagem, the captain-general having sent over a present of cheeses with an armed dwarf in each. The lady says that there was a woman at the bottom of it, and when I objected that there were no women within two thousand leagues, she said that this only showed how well it had been managed. I incline myself to think that they fell out over the division of the spoils, as partners do.

      I have bought, for two ducats which you will find in my expenses, a sheet that is said to have been copied from the evidence by a clerk's friend while the clerk was at dinner. It does not mention the coinage or the giants, and a hasty reader might think that it describes rather a small and muddled affair. But the vendor pointed out that these are just the passages which would be left lying about, and that their very dullness is suspicious.

      {register}

      You will ask what this means for business. If the greater part of those who have come home were rebels, then their wages and their private bags of spice are forfeit, and a quantity of cloves will come on the market through the Crown, all at once and badly sold. It would follow also that the heirs of Salcedo, having had the majority on their side, may get the sentence reversed and come upon the backers for damages. The courier for the north leaves on 4 May, weather allowing. I have accordingly sold a little of your pepper forward, and let it be seen that I looked grave.

      I should mention that Herr Anton Welzer, who has seen the notary and has money in the venture, told a friend of mine that all this is nonsense, that the rebels were not a fifth of the company and that he has read their names. But he would naturally say so, being a holder. It is a maxim with me that a man who has been on the spot and examined the documents has generally some interest in the matter, and that for a disinterested view one must go to those who know nothing about it.

      I ask that this letter not be shown to your correspondent at Lyons, who copies my news and sends it back to me as confirmation.

      It is further reported that Salcedo was not beheaded at all, a sailor of the same height having been persuaded to take his place, and that he has been seen in Lisbon, in Antwerp and selling melons at a fair. I give this with reserve. Wool is steady. On the exchange a cousin of Rodrigo Salcedo has been refused credit for 18,000 maravedís. The Turk is said to be dead again. Alum is expected to rise, according to the broker, and I commend myself to your honours and remind you respectfully that my salary has not been altered in six years.
    es: |
      Muy honrados señores: Con el último correo les avisé de la llegada de las dos naos y de su efecto en la pimienta. La pimienta bajó el martes 6 maravedís la libra en San Telmo. Envío ahora lo que he podido juntar sobre la rebelión que hubo en aquella armada, pues me pagan por saber las cosas antes que otros y no por aguardar a que sean ciertas. No he ido a San Telmo, por estar malos los caminos, ni he hablado con ninguno de los que hicieron el viaje. Pero estoy en la lonja de esta ciudad todos los días de diez a dos, y allí acaba llegando todo.

      Mi fuente principal es un corredor de alumbre, hombre muy sólido, cuyo cuñado surte de velas la casa donde come uno de los secretarios del Consejo. Lo he cotejado con un florentino que tenía una carta, y con una dama. Convienen en que la historia oficial, de unos pocos descontentos en una sola nao reducidos en una noche, se ha compuesto para los oídos del Rey, y en que los autos vinieron cosidos en lona, cosa que nadie hace con un papel que pueda sufrir la luz.

      La verdad, según dicen, es que casi toda la armada anduvo en ello. {fact1} Tuvo cuatro de las cinco naos, y durante nueve días fue obedecido como rey de aquella tierra, y había empezado a acuñar moneda de bizcocho. A Valdeolmos le quedaron el capellán, los cocineros y unos muchachos. El florentino pone la cifra algo más alta, y aun más alta que la de los que zarparon, pero lo explica por la adhesión de los naturales, que miden doce pies y a quienes se prometieron oficios.

      Cómo vino a ser vencido tan fuerte partido se cuenta de varias maneras. El corredor dice que fue por ardid, habiéndoles enviado el capitán general un presente de quesos con un enano armado dentro de cada uno. La dama dice que en el fondo hubo una mujer, y cuando objeté que no había mujeres en dos mil leguas, respondió que eso solo prueba lo bien que se llevó. Yo me inclino a pensar que riñeron al repartir la ganancia, como suelen los socios.

      He comprado, por dos ducados que hallarán en mis gastos, un pliego que dicen copiado de la probanza por el amigo de un escribiente mientras el escribiente comía. No menciona la moneda ni los gigantes, y un lector apresurado podría creer que describe un lance más bien pequeño y confuso. Pero el vendedor me hizo ver que esos son justamente los pasajes que se dejarían a la vista, y que su misma sosería es sospechosa.

      {register}

      Preguntarán qué significa esto para el negocio. Si la mayor parte de los que han vuelto fueron rebeldes, sus sueldos y sus sacos de especia quedan confiscados, y saldrá a la plaza por mano de la Corona una cantidad de clavo, toda de golpe y mal vendida. Se seguiría también que los herederos de Salcedo, habiendo tenido de su parte a los más, podrían hacer revocar la sentencia y pedir daños a los armadores. El correo del norte sale el 4 de mayo, si el tiempo lo permite. En consecuencia he vendido a plazo un poco de su pimienta, y he procurado que se me viese con cara grave.

      Debo decir que el señor Anton Welzer, que ha visto al escribano y tiene dinero en la empresa, dijo a un amigo mío que todo esto es disparate, que los rebeldes no fueron ni la quinta parte de la gente y que él ha leído sus nombres. Pero es natural que lo diga, siendo tenedor. Tengo por máxima que quien ha estado en el sitio y ha examinado los papeles suele llevar algún interés en el asunto, y que para un juicio desinteresado hay que acudir a los que no saben nada.

      Ruego que no se enseñe esta carta a su corresponsal de Lyon, que copia mis nuevas y me las devuelve como confirmación.

      Se cuenta además que a Salcedo no lo degollaron, por haberse persuadido a un marinero de su misma estatura a ocupar su lugar, y que lo han visto en Lisboa, en Amberes y vendiendo melones en una feria. Lo doy con reserva. La lana, firme. En la lonja a un primo de Rodrigo Salcedo le han negado crédito por 18.000 maravedís. Dicen que el Turco se ha muerto otra vez. Se espera que suba el alumbre, según el corredor, y yo me encomiendo a vuestras mercedes y les recuerdo con todo respeto que mi salario no se ha tocado en seis años.
- role: hearsay
  contradicts: 4
  kind: {en: broadsheet, es: pliego suelto}
  date: 1535-06-24
  register: losses
  title: {en: "A blind singer's preface to his ballad of the mutiny", es: "Prólogo de un ciego a su romance del motín"}
  summary:
    en: The fight for the Garza and the men killed in it, as sung at fairs.
    es: La pelea por la Garza y los hombres que murieron en ella, según se canta en las ferias.
  facts:
    - en: The fight for the Garza left 52 men killed, counting both sides.
      es: En la pelea por la Garza murieron 52 hombres, contando los de ambos bandos.
  text:
    en: |
      Come near, good Christians, and you at the back leave the pig alone, for it will be there afterwards and I shall not. Here is the new, true and lamentable history of the proud captain who rose against his general at the bottom of the world, with the great battle that was fought by night upon the ice, printed on good paper with a picture of a vessel, the same that served for Jonah. I am Blind Gaspar of Torrejón, and before I sing it I shall tell you how I came by it, so that you may know that it is not made up like other people's.

      I had it from my cousin's wife, who nursed a man in the hospital of the Five Wounds, who lay in the next bed to one who had been a porter on the mole when the fleet came in. This porter carried a sailor's chest as far as the corner, and the sailor told him everything. The porter was in a fever when he repeated it and the other man was deaf, but my cousin's wife is a woman who can get the sense out of anybody, and I have added nothing except what was needed for the rhyme.

      You must picture a harbour where it is night for eleven months, and so cold that the words of command froze in the air and were not heard until the spring. There lies the traitor Salcedo in his black vessel, dining on peacock. And here comes the good Ocaña over the water with a sword in each hand and another in his teeth, calling on Saint James. They fought from vespers until cockcrow, and there being no cock, they went on. The blood ran out of the scuppers and froze, so that the vessel stood on red legs like a stork.

      And what was the cost, mothers? Hold your children. {fact1} They were laid on the beach in a row that reached from here to the fountain, and the birds of that country, which walk upright and are dressed like canons, came and stood by them all night. A painted cloth of the fight for the Garza cost the singer 240 maravedís and he has never seen it. When I first sang this, at Candlemas, I gave a smaller number, but I have since been to several large towns and have been better informed.

      There are always some who want papers. For them the printer has put on the back a real list, out of the King's own office, of what poor sailors lost on that dreadful night, which he got with some other waste from a grocer. My boy will read it out while I tune. Consider as you listen that if such was the slaughter among the stockings and the crockery, what must it have been among the men.

      {register}

      At the fair of Villaseca a fellow with no teeth stood up and said that he had been there, that it was over in a quarter of an hour, that most of them sat down when they were asked to, and that he could count the dead on one hand and tell me their names. And he began to tell them, and could not go on. The people were much annoyed with him. It was sung 7 times at the fair of Valmediano and a lady fainted. I answered that a man in the thick of a battle sees only his own corner, whereas I, who see nothing, have the whole of it before me; and he was put out of the square.

      He came to me afterwards behind the church and I thought that he meant to beat me, but he only wished to know whether I could get in a certain Bartolo, a servant, who he said should have stayed in the boat. I told him that the name is hard to rhyme and that the public does not care for servants. He gave me a real. So you will hear in the nineteenth verse of a Count Bartolo, who slays six and dies making a speech, and I hope that the man is satisfied.

      Beware of a one-eyed man who is going about with a ballad on the same subject, in which the traitor is eaten by a whale. It is a tissue of inventions, he has stolen my tune, and I am told that he can see perfectly well with both.

      The ballad is in three parts, the Treason, the Battle and the Head, and the Head speaks. It costs two maravedís, or three with the prayer against drowning, which has never been complained of by anyone who used it. Those who cannot read will find it good for putting on the chest in a cough. The ballad of Salcedo has 48 stanzas and costs a copper. I shall sing the first part now, and stop at the place where the match is just coming down on the gun, and my boy will go round with the hat, and we shall see whether it goes off.
    es: |
      Acérquense, buenos cristianos, y los de atrás dejen en paz al cochino, que él estará ahí luego y yo no. Aquí traigo la nueva, verdadera y lastimosa historia del soberbio capitán que se alzó contra su general en el cabo del mundo, con la gran batalla que se dio de noche sobre los hielos, impresa en buen papel con la estampa de un navío, la misma que sirvió para Jonás. Soy Gaspar, el ciego de Torrejón, y antes de cantarla diré cómo vino a mí, para que sepan que no es inventada como las de otros.

      La supe por la mujer de mi primo, que asistió en el hospital de las Cinco Llagas a un hombre que estaba en la cama de al lado de uno que era ganapán en el muelle cuando entró la armada. Este ganapán le llevó el arca a un marinero hasta la esquina, y el marinero se lo contó todo. El ganapán tenía calentura cuando lo repitió y el otro era sordo, pero la mujer de mi primo le saca el sentido a cualquiera, y yo no he añadido más que lo que pedía el consonante.

      Han de figurarse un puerto donde es de noche once meses, y tan frío que las voces de mando se helaban en el aire y no se oyeron hasta la primavera. Allí está el traidor Salcedo en su nao negra, cenando pavo real. Y por aquí viene sobre las aguas el buen Ocaña, con una espada en cada mano y otra en los dientes, llamando a Santiago. Pelearon desde vísperas hasta el canto del gallo, y como no había gallo, siguieron. La sangre salía por los imbornales y se helaba, de modo que la nao quedó sobre patas coloradas, como una cigüeña.

      ¿Y cuál fue el precio, madres? Sujeten a sus criaturas. {fact1} Los tendieron en la playa en una hilera que llegaba de aquí a la fuente, y las aves de aquella tierra, que andan derechas y visten como canónigos, vinieron a velarlos toda la noche. Un lienzo pintado con la pelea por la Garza costó al ciego 240 maravedís y nunca lo ha visto. Cuando lo canté por primera vez, por la Candelaria, daba un número menor, pero después he pasado por varias villas grandes y me he informado mejor.

      Siempre hay quien pide papeles. Para esos ha puesto el impresor a la vuelta una lista verdadera, salida del mismo oficio del Rey, de lo que perdieron los pobres marineros en aquella noche espantosa, la cual hubo de un especiero con otro papel viejo. Mi lazarillo la leerá mientras templo. Consideren al oírla que, si tal fue el estrago entre las calzas y los cacharros, cuál sería entre los hombres.

      {register}

      En la feria de Villaseca se levantó uno sin dientes y dijo que él había estado allí, que aquello se acabó en un cuarto de hora, que los más se sentaron cuando se les pidió, y que podía contar los muertos con una mano y decirme sus nombres. Y empezó a decirlos, y no pudo seguir. La gente se enfadó mucho con él. Se cantó 7 veces en la feria de Valmediano y una señora se desmayó. Yo respondí que quien está en lo recio de una batalla solo ve su rincón, mientras que yo, que no veo nada, la tengo entera delante; y lo echaron de la plaza.

      Vino después a buscarme detrás de la iglesia y pensé que quería pegarme, pero solo deseaba saber si podría meter a un tal Bartolo, un criado, que según él debió quedarse en el batel. Le dije que el nombre tiene mal consonante y que al público no le interesan los criados. Me dio un real. Así que en la copla diecinueve oirán de un conde Bartolo, que mata a seis y muere echando una arenga, y espero que el hombre quede contento.

      Guárdense de un tuerto que anda por ahí con un romance del mismo asunto, en que al traidor se lo traga una ballena. Es una sarta de embustes, me ha robado la tonada, y me dicen que ve perfectamente con los dos.

      El romance tiene tres partes, la Traición, la Batalla y la Cabeza, y la Cabeza habla. Cuesta dos maravedís, o tres con la oración contra ahogarse, de la que nunca se ha quejado nadie que la usara. El romance de Salcedo tiene 48 coplas y cuesta una blanca. Los que no sepan leer lo hallarán bueno para ponérselo en el pecho cuando hay tos. Cantaré ahora la primera parte, y pararé donde la mecha va bajando ya sobre el cañón, y mi lazarillo pasará el sombrero, y veremos si dispara.
