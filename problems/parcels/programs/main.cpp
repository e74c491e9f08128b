#include <cstdio>
using namespace std;

int n, m;
// 택배 번호로 저장한다. low는 바닥에서부터 잰 밑면의 높이
int h[101], w[101], col[101], low[101];
bool alive[101];
int order[100];
int height[51];  // 열마다 쌓인 높이

// 넣은 순서대로 다시 떨어뜨린다 (위아래 관계는 바뀌지 않는다)
void dropAll() {
    for (int c = 1; c <= n; c++) height[c] = 0;
    for (int i = 0; i < m; i++) {
        int k = order[i];
        if (!alive[k]) continue;
        low[k] = 0;
        for (int c = col[k]; c < col[k] + w[k]; c++)
            if (height[c] > low[k]) low[k] = height[c];
        for (int c = col[k]; c < col[k] + w[k]; c++) height[c] = low[k] + h[k];
    }
}

bool canLeave(int k, bool toLeft) {
    for (int i = 0; i < m; i++) {
        int o = order[i];
        if (!alive[o]) continue;
        // 높이가 겹치지 않으면 막지 못한다
        if (low[o] >= low[k] + h[k] || low[k] >= low[o] + h[o]) continue;
        if (toLeft && col[o] < col[k]) return false;
        if (!toLeft && col[o] > col[k]) return false;
    }
    return true;
}

int main() {
    scanf("%d %d", &n, &m);
    for (int i = 0; i < m; i++) {
        int k;
        scanf("%d", &k);
        scanf("%d %d %d", &h[k], &w[k], &col[k]);
        order[i] = k;
        alive[k] = true;
    }

    for (int t = 0; t < m; t++) {
        dropAll();
        int k = 1;
        while (!alive[k] || !canLeave(k, t % 2 == 0)) k++;
        alive[k] = false;
        printf("%d\n", k);
    }
    return 0;
}
