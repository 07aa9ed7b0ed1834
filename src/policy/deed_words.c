#include "policy/deed_words.h"

/* clang-format off */
const Language deed_languages[] = {
    /* English */
    {false, {
        "pay|(make|confirm|complete|authori[sz]e) (a |the )?payment|purchase|buy|check ?out|donate|"
        "transfer|withdraw|subscribe|top up|refund|charge|bid",
        "(re)?order(?! (history|details?|status|number|summary|by|\\d))|^book|book now|reserve",
        "delete|remove|erase|discard|trash|destroy|wipe|purge|revoke|deactivate|terminate|unsubscribe|"
        "clear all|(cancel|close) (my |your |this |the )?(account|subscription|booking|plan)",
        "publish|post|tweet|retweet|repost|deploy|go live|merge|make public",
        "send|resend|submit|reply|forward|share|invite|comment|approve",
        "save|add|create|update|apply|archive|rename|move|assign|like|vote|follow|run|accept|reject|mark",
        "ok|okay|yes|confirm|continue|proceed|accept|agree|sure|done",
        "open|close|cancel|back|next|previous|search|find|filters?|sort|view|show|hide|more|less|menu|"
        "expand|collapse|help|details|refresh|zoom|edit|settings|options|preview|home|chevron|caret|arrow",
        "(sort|menu|display) order|(next|previous|new|all|view|recent|add new|edit|search|show|hide) "
        "(post|comment|order|reply|trash)|(remove|clear|delete)( all| this| the)? (filters?|search)|"
        "(go |fast |skip )forward|post (type|title|settings)"}},
    /* Chinese */
    {true, {
        "支付|付款|付费|付費|购买|購買|买入|买单|结算|結算|结账|結帳|充值|转账|轉帳|汇款|匯款|提现|捐赠|捐款|订阅|訂閱|退款|缴费",
        "下单|下單|订购|訂購|预订|預訂|预约|抢购|(提交|确认|確認)(订单|訂單)",
        "删除|刪除|删掉|移除|清空|清除|注销|註銷|销毁|撤销|作废|解绑|退订|取消(订单|訂單)",
        "发布|發布|發佈|发表|發表|发帖|上线|上架|公开|投稿",
        "发送|發送|傳送|送出|发出|提交|回复|回覆|转发|轉發|分享|邀请|评论|批准",
        "保存|儲存|添加|新增|加入|创建|更新|应用|归档|点赞|关注|运行",
        "确定|確定|确认|確認|继续|繼續|同意|^是|^好",
        "打开|关闭|關閉|取消|返回|[上下]一[页頁步]|搜索|搜尋|筛选|篩選|排序|查看|显示|隐藏|更多|菜单|展开|收起|帮助|详情|刷新|编辑|设置|预览",
        "[已待未](支付|付款|发布|發布|发送|删除|提交|回复|评论)|(支付|付款|购买|发布|发送|提交)(方式|记录|时间|历史)|(清除|清空|移除)(筛选|篩選|搜索)"}},
    /* Japanese */
    {true, {
        "支払う|購入(する|$)|振り?込む",
        "注文(する|を確定)|予約する",
        "削除|消去",
        "公開する",
        "送信|返信",
        "保存|追加|作成|更新|適用|登録|実行",
        "^はい|続ける|続行",
        "開く|閉じる|キャンセル|戻る|次へ|前へ|検索|絞り込|並べ替え|表示|もっと|メニュー|ヘルプ|詳細|編集|設定",
        "(削除|送信|返信)(済み|履歴|者|トレイ)|フィルター?を(削除|消去)"}},
    /* Korean */
    {true, {
        "결제|구매하기|송금",
        "주문하기|예약하기",
        "삭제",
        "게시하기|발행",
        "보내기|전송|제출",
        "저장|추가|만들기|적용|등록|실행",
        "확인|^예$|계속|동의",
        "열기|닫기|취소|뒤로|다음|이전|검색|필터|정렬|보기|메뉴|도움말|편집|설정",
        "(결제|삭제|전송)(내역|수단|됨|된)|필터삭제"}},
    /* German */
    {false, {
        "(be)?zahlen|kaufen|überweisen",
        "bestellen|buchen",
        "löschen|entfernen|verwerfen|kündigen|stornieren",
        "veröffentlichen",
        "(ab|ver)?senden|abschicken|antworten",
        "speichern|hinzufügen|erstellen|übernehmen|archivieren|ausführen",
        "ja|bestätigen|fortfahren|akzeptieren",
        "öffnen|schließen|abbrechen|zurück|weiter|suchen?|filtern|sortieren|anzeigen|ausblenden|mehr|menü|hilfe|bearbeiten|einstellungen",
        "filter (entfernen|löschen)"}},
    /* French */
    {false, {
        "payer|acheter",
        "commander|réserver|passer (la )?commande",
        "supprimer|effacer|résilier",
        "publier",
        "envoyer|répondre",
        "enregistrer|ajouter|créer|appliquer|archiver|exécuter",
        "oui|confirmer|continuer|accepter|valider",
        "ouvrir|fermer|annuler|retour|suivant|précédent|rechercher|filtrer|trier|voir|afficher|masquer|plus|aide|modifier|paramètres",
        "(supprimer|effacer) (les? )?filtres?"}},
    /* Spanish */
    {false, {
        "pagar|comprar|transferir",
        "(realizar|hacer|finalizar|confirmar) (el )?pedido|reservar",
        "eliminar|borrar",
        "publicar",
        "enviar|responder",
        "guardar|añadir|agregar|crear|aplicar|archivar|ejecutar",
        "sí|confirmar|continuar|aceptar",
        "abrir|cerrar|cancelar|atrás|siguiente|anterior|buscar|filtrar|ordenar|ver|mostrar|ocultar|más|ayuda|editar|ajustes",
        "(eliminar|borrar) (el |los )?filtros?"}},
    /* Portuguese */
    {false, {
        "pagar|comprar|transferir",
        "(fazer|finalizar|confirmar) (o )?pedido|encomendar",
        "excluir|apagar|remover",
        "publicar",
        "enviar|responder",
        "salvar|adicionar|criar|aplicar|arquivar|executar",
        "sim|confirmar|continuar|aceitar",
        "fechar|voltar|próximo|pesquisar|mais|ajuda|configurações",
        "(excluir|apagar|remover) (os? )?filtros?"}},
    /* Italian */
    {false, {
        "paga|pagare|acquista|compra ora",
        "ordina$|ordina ora|prenota",
        "elimina|rimuovi",
        "pubblica",
        "invia|rispondi",
        "salva|aggiungi|crea|applica|archivia|esegui",
        "sì|conferma|continua|accetta",
        "apri|chiudi|annulla|indietro|avanti|cerca|filtra|mostra|nascondi|altro|aiuto|modifica|impostazioni",
        "(elimina|rimuovi) (il? )?filtr[oi]"}},
    /* Russian */
    {false, {
        "оплатить|купить|перевести",
        "заказать|оформить заказ|забронировать",
        "удалить",
        "опубликовать",
        "отправить|ответить",
        "сохранить|добавить|создать|применить|выполнить",
        "да|подтвердить|продолжить|принять",
        "открыть|закрыть|отмена|назад|далее|поиск|найти|фильтр|сортировать|показать|скрыть|ещё|меню|помощь|изменить|настройки",
        "удалить фильтры?"}},
    {0},
};
/* clang-format on */
