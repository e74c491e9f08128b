#include <cstdio>
#include <vector>
#include <algorithm>
using namespace std;

int A[100][100];
int rows = 3, cols = 3;

// 모든 행을 정렬한다 (R 연산)
void sortRows() {
    int width = 0;
    for (int i = 0; i < rows; i++) {
        int cnt[101] = {0};
        for (int j = 0; j < cols; j++) {
            cnt[A[i][j]]++;
            A[i][j] = 0;
        }
        vector<pair<int, int>> v; // (등장 횟수, 수)
        for (int x = 1; x <= 100; x++) {
            if (cnt[x] > 0) v.push_back({cnt[x], x});
        }
        sort(v.begin(), v.end());
        int len = 0;
        for (auto p : v) {
            if (len == 100) break;
            A[i][len++] = p.second;
            A[i][len++] = p.first;
        }
        width = max(width, len);
    }
    cols = width;
}

void transpose() {
    for (int i = 0; i < 100; i++) {
        for (int j = 0; j < i; j++) swap(A[i][j], A[j][i]);
    }
    swap(rows, cols);
}

int main() {
    int r, c, k;
    scanf("%d %d %d", &r, &c, &k);
    for (int i = 0; i < 3; i++) {
        for (int j = 0; j < 3; j++) scanf("%d", &A[i][j]);
    }
    for (int t = 0; t <= 100; t++) {
        if (A[r - 1][c - 1] == k) {
            printf("%d\n", t);
            return 0;
        }
        if (rows >= cols) {
            sortRows();
        } else {
            // C 연산은 뒤집어서 R 연산을 한 것과 같다
            transpose();
            sortRows();
            transpose();
        }
    }
    printf("-1\n");
    return 0;
}
